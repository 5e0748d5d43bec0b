"""A table: one game, its seats and its clock."""
