"""`kittycorner load`: real games through the public API, with a socket for each child."""
