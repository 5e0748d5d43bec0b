"""A seat that shares a colour can score a half, and so does a tie."""

Points = int | float


def plain(points: float) -> Points:
    """So that a whole number is written without a decimal point."""
    return int(points) if points % 1 == 0 else points
