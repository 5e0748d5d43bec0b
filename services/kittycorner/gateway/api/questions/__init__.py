"""One position for the whole class."""
