"""Finding a room, looking into it and acting on it."""
