"""A class: its list, its cards, its lessons and its teachers."""
