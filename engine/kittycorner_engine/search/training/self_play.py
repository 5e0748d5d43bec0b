"""Plays one game against itself, and turns each position into an example to learn from."""

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.evaluation import POINTS, Workspace
from kittycorner_engine.search.kernel.gradients import EXAMPLE, MOST_CANDIDATES
from kittycorner_engine.search.kernel.intrinsics import Matrix
from kittycorner_engine.search.kernel.mcts import SearchParams
from kittycorner_engine.search.kernel.state import play
from kittycorner_engine.search.kernel.tables import NOBODY
from kittycorner_engine.search.rulebook import Rulebook
from kittycorner_engine.search.search import Candidates, Search

# Playing for points alone keeps both sides trying in a game that is already decided.
_PARAMS = SearchParams(result_weight=0.0, margin_weight=0.05, exploration=0.4, min_root_moves=12)
_TARGET_TEMPERATURE = 0.05
"""A move that is worth this much less than another should get 1/e of its prior."""
_EPSILON = 0.12
"""The chance of playing a random candidate. The search evaluates poor moves too, so games have to contain some."""
_OPENING_EPSILON = 0.5
_TD_LAMBDA = 0.7
"""The lambda of TD(lambda): how much of a position's target comes from the rest of the game."""


def play_game(
    rulebook: Rulebook, weights: Matrix, workspace: Workspace, simulations: int, focus: float, rng: np.random.Generator
) -> NDArray[np.void]:
    params = _PARAMS._replace(focus=float(focus))
    tables, state = rulebook.tables, rulebook.start.copy()
    colours: list[int] = []
    moves: list[int] = []
    turns: list[Candidates] = []
    search = Search(tables, weights, workspace, params, state, 0, simulations)
    while (colour := search.colour) != NOBODY:
        search.add_noise(rng, whim=1.0, shortlist=params.min_root_moves)
        search.run()
        turns.append(found := search.candidates())
        explores = rng.random() < (_OPENING_EPSILON if state.placed[colour] < 2 else _EPSILON)
        colours.append(colour)
        moves.append(int(found.moves[rng.integers(len(found.moves)) if explores else found.best]))
        play(tables, state, colour, moves[-1])
        search = Search(tables, weights, workspace, params, state, colour + 1, simulations)
    return _examples(colours, moves, turns, search.outcome[POINTS])


def _examples(
    colours: list[int], moves: list[int], turns: list[Candidates], points: NDArray[np.float32]
) -> NDArray[np.void]:
    length = len(moves)
    examples = np.zeros(length, EXAMPLE)
    examples["length"], examples["turn"] = length, range(length)
    examples["colours"][:, :length], examples["moves"][:, :length] = colours, moves
    for turn, found in reversed(list(enumerate(turns))):
        # What followed an exploratory move says nothing about the position before it.
        td_lambda = _TD_LAMBDA if moves[turn] == found.moves[found.best] else 0.0
        points = td_lambda * points + (1 - td_lambda) * found.outcomes[found.best, POINTS]
        utilities, example = found.utilities[:MOST_CANDIDATES], examples[turn]
        odds = np.exp((utilities - utilities.max()) / _TARGET_TEMPERATURE)
        example["points"], example["candidate_count"] = points, len(odds)
        example["candidates"][: len(odds)], example["shares"][: len(odds)] = found.moves[: len(odds)], odds / odds.sum()
    return examples
