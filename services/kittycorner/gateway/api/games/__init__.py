"""The games on offer, and what a browser needs to draw them."""
