"""`kittycorner load`: real games through the public API, with all that their browsers ask of a site."""
