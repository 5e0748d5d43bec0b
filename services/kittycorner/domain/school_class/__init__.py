"""A class that lasts the school year: its teachers, its pupils and their cards, and its lessons."""
