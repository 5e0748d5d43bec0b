"""Small tools that the library and its users share."""
