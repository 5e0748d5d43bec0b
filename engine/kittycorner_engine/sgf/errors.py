"""How a file is refused, and the limits beyond which it is."""

MAX_BYTES = 4_000_000
MAX_GAMES = 1_000
MAX_NODES = 100_000
MAX_VALUES = 200_000
MAX_DEPTH = 10_000
"""Nodes from the root to a leaf."""
MAX_SETUPS = 200
"""Set-up nodes on one line of play. Each may rebuild the whole board."""

_LONGEST_QUOTE = 60


class GameFileError(ValueError):
    """The message is one line, and names the place and the reason. `code` is for programs and translations."""

    def __init__(self, code: str, reason: str, line: int | None = None, move: int | None = None) -> None:
        super().__init__(code, reason, line, move)
        self.code = code
        self.reason = reason
        self.line = line
        self.move = move

    def __str__(self) -> str:
        if self.line is None:
            return self.reason
        place = f"line {self.line}" if self.move is None else f"move {self.move} (line {self.line})"
        return f"{place}: {self.reason}"


def quoted(text: str) -> str:
    """A stranger's text, made short and safe to print in a terminal."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
