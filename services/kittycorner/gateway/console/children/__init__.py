"""A parent's request: finding a child, saying what is held about them, and erasing them."""
