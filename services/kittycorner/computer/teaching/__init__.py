"""Reviews of finished games, and the computer's move for the class's question."""
