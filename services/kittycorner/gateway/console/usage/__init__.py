"""Usage by school and week."""
