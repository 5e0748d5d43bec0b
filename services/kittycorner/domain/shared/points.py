"""A seat that shares a colour can score a half."""

Points = int | float
