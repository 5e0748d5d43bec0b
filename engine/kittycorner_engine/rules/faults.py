"""Why a move is refused."""

from dataclasses import dataclass

from kittycorner_engine.geometry.names import Cells

_REASONS = {
    "colour_withdrawn": "that colour has left the game",
    "colour_out": "that colour had no move on an earlier turn, so it is out",
    "off_board": "it names a cell that is not on the board",
    "not_a_piece": "its cells do not form a piece",
    "piece_used": "that piece has already been played",
    "occupied": "it covers a cell that is taken",
    "misses_start": "a first piece has to cover its start",
    "touches_own_side": "it touches its own colour along a side",
    "no_own_corner": "it does not touch its own colour at a corner",
    "no_own_line": "it does not meet a line of its own colour",
    "crosses_line": "it runs straight across another piece",
    "singles_first": "a colour's first two pieces have to be single squares",
    "single_in_centre": "a single square cannot go in the centre",
    "no_own_side": "it does not touch its own colour along a side",
    "leaves_a_hollow": "it leaves a hollow under a cube",
    "misses_base": "a colour's first piece has to touch the base",
    "touches_nothing": "a colour's first piece has to touch a face of another piece",
    "no_own_face": "it does not touch a face of its own colour",
    "start_reserved": "it covers the start of a colour that has not played yet",
}


@dataclass(frozen=True)
class Fault:
    """The first rule that a move breaks, and the cells to mark on screen."""

    code: str
    cells: Cells

    @property
    def reason(self) -> str:
        """The cause in English, for files and protocols. Screens translate `code` instead."""
        return _REASONS[self.code]


class IllegalMove(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault

    def __str__(self) -> str:
        return self.fault.reason
