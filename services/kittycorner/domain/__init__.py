"""The rules. All of it is pure, with one folder for each aggregate."""
