"""What the game editor asks of the engine. Nothing here is stored."""
