"""Runs the tree search on a position of a flat variant, at one level and in one style."""

from collections.abc import Callable
from functools import cache
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.position import Position
from kittycorner_engine.search import symmetry
from kittycorner_engine.search.kernel.evaluation import MARGIN, RESULT, Workspace, new_workspace
from kittycorner_engine.search.kernel.mcts import SearchParams
from kittycorner_engine.search.kernel.tables import RuleTables
from kittycorner_engine.search.levels import Level, sites_in
from kittycorner_engine.search.rulebook import rulebook_of
from kittycorner_engine.search.search import Search
from kittycorner_engine.search.styles import MoveOptions, style_bias
from kittycorner_engine.search.weights import weights_for
from kittycorner_engine.variant import Variant

_PARAMS = SearchParams(exploration=0.7, focus=1.5)
_SITES_BETWEEN_CHECKS = 25_000
"""About five milliseconds' work. It is a count, so that where a search stops doesn't depend on the machine."""
_WILD_WHIM = 1.0
_WHIM_LEFT_BY_A_STYLE = 0.85
"""A style weakens play as noise does, so the noise is reduced to make up for it."""


class SearchResult(NamedTuple):
    best: Cells | None
    values: tuple[float, ...]
    simulations: int
    leads: tuple[float, ...]


def think(
    position: Position,
    colour: int,
    level: Level,
    seed: int | None,
    effort: float = 1.0,
    style: str | None = None,
    stop: Callable[[], bool] | None = None,
    deadline: float = inf,
) -> SearchResult:
    """If the colour can't move, the values are those with the next colour that can."""
    variant, rulebook = position.variant, rulebook_of(position.variant)
    weights, simulations = weights_for(variant), level.simulations_in(variant, effort)
    tables, state = rulebook.tables_of(position), rulebook.state_of(position)
    search = Search(tables, weights, _workspace_for(variant), _PARAMS, state, colour - 1, simulations)
    has_move = search.colour == colour - 1
    if has_move and level.whim > _WILD_WHIM:
        search.restrict(_uses_a_large_piece(tables, search.moves))
    elif has_move and simulations > 1 and symmetry.is_symmetrical(tables, state):
        search.restrict(symmetry.symmetry_breaking_moves(tables, state, colour - 1, search.moves))
    whim = level.whim
    if has_move and style:
        search.add_bias(
            level.style_weight * style_bias(style, MoveOptions(rulebook, position, state, colour, search.moves))
        )
        whim *= _WHIM_LEFT_BY_A_STYLE
    search.add_noise(np.random.default_rng(None if seed is None else abs(seed)), whim)
    search.run(level.seconds, stop, deadline, batch=max(1, _SITES_BETWEEN_CHECKS // sites_in(variant)))
    best = None
    if has_move:
        found = search.candidates()
        best = rulebook.move_index.cells_of(found.moves[found.best])
    values = search.outcome[RESULT, : len(variant.colours_by_seat)].clip(0, 1)
    leads = search.outcome[MARGIN, : len(values)]
    return SearchResult(best, tuple(values.tolist()), search.simulations_run, tuple(leads.tolist()))


@cache
def _workspace_for(variant: Variant) -> Workspace:
    """Searches can share it, even in threads: it holds nothing between calls to the kernel, which keeps the GIL."""
    rulebook = rulebook_of(variant)
    return new_workspace(rulebook.tables, rulebook.start, weights_for(variant))


def _uses_a_large_piece(tables: RuleTables, moves: NDArray[np.int64]) -> NDArray[np.bool_]:
    """A weak level may put a piece anywhere, but to waste a small one early would look silly even to a child."""
    sizes = tables.size_class[tables.piece[moves]].astype(int)
    return np.array(sizes >= sizes.max() - 1)
