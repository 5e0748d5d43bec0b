"""How a command fails: one clear line on standard error, and no traceback."""


class Failure(Exception):
    """Its message is shown to the user, and the command exits with 1."""


def printable(text: str) -> str:
    """Text from a file or a child can't move the cursor or change the terminal's colours."""
    joiners = "\u200c\u200d"
    return "".join(char if char.isprintable() or char in joiners else ascii(char)[1:-1] for char in text)
