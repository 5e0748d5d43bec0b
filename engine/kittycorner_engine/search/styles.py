"""What each style of play likes in a move. It only biases the root's priors, so a search can overrule it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.position import Position
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.rulebook import Rulebook

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class MoveOptions:
    """A colour's moves in one position."""

    rulebook: Rulebook
    position: Position
    state: State
    colour: int
    moves: NDArray[np.int64]

    def corners_covered(self) -> Scores:
        seats = self.rulebook.tables.seat
        rivals = seats != seats[self.colour - 1]
        corners = (self.state.contact & self.state.usable)[rivals].sum(axis=0)
        return np.array(corners[self.rulebook.tables.footprint[self.moves]].sum(axis=1), float)

    def distance_from(self, own_pieces: slice) -> Scores:
        """From the middle of those of the colour's pieces, or 0 before it has any."""
        own = [move.cells for move in self.position.moves if move.colour == self.colour][own_pieces]
        if not own:
            return np.zeros(len(self.moves))
        middles = _middles(self.rulebook)
        origin = middles[[self.rulebook.move_index.move_of(cells) for cells in own]].mean()
        return np.array(np.abs(middles[self.moves] - origin))


_SCORERS: dict[str, Callable[[MoveOptions], Scores]] = {
    "blocker": MoveOptions.corners_covered,
    "sprinter": lambda choice: choice.distance_from(slice(1)),
    "builder": lambda choice: -choice.distance_from(slice(None)),
    "trickster": lambda choice: choice.distance_from(slice(-1, None)),
}


def style_bias(style: str, choice: MoveOptions) -> Scores:
    """By move, in standard deviations, so that a style is as marked on one board as on another."""
    scores = _SCORERS[style](choice)
    return np.array((scores - scores.mean()) / (scores.std() + 1e-6))


@cache
def _middles(rulebook: Rulebook) -> NDArray[np.complex128]:
    """By move: the middle of its cells, on a board one unit across."""
    board, tables = rulebook.variant.board, rulebook.tables
    places = np.zeros(len(tables.covering), complex)
    places[: tables.cell_count] = [
        complex(x / board.width, y / board.height) for x, y in map(board.point_at, board.names)
    ]
    return np.array(places[tables.footprint].sum(axis=1) / (tables.footprint < tables.cell_count).sum(axis=1))
