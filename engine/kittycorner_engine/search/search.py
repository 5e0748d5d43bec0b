"""One search of one position, seen from Python."""

import time
from collections.abc import Callable
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.evaluation import MARGIN, RESULT, Workspace
from kittycorner_engine.search.kernel.intrinsics import Matrix
from kittycorner_engine.search.kernel.mcts import SearchParams, simulate
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables
from kittycorner_engine.search.kernel.tree import ROOT, new_tree


class Candidates(NamedTuple):
    """The root's moves that have been tried."""

    moves: NDArray[np.int64]
    visits: NDArray[np.int32]
    outcomes: NDArray[np.float32]
    utilities: NDArray[np.float32]
    """For the seat that moves."""
    best: int
    """An index into the other fields."""


class Search:
    """Starts with the root evaluated. The kernel is deterministic: all variety comes from `add_noise`."""

    def __init__(
        self,
        tables: RuleTables,
        weights: Matrix,
        workspace: Workspace,
        params: SearchParams,
        root: State,
        next_in_cycle: int,
        simulations: int,
    ) -> None:
        self._params, self._simulations = params, simulations
        self._tree = new_tree(simulations, len(tables.piece))
        self._arguments = tables, weights, params, self._tree, workspace, root, next_in_cycle
        self._can_go_on = simulate(*self._arguments, 1)
        self._root = self._tree.nodes[ROOT]
        self._edges = self._tree.edges[: self._root["edge_count"]]

    @property
    def colour(self) -> int:
        """Counted from 0, and NOBODY if the game is over."""
        return int(self._root["colour"])

    @property
    def moves(self) -> NDArray[np.int64]:
        """That colour's moves."""
        return np.array(self._edges["move"])

    @property
    def simulations_run(self) -> int:
        return int(self._root["visits"]) - 1

    @property
    def outcome(self) -> NDArray[np.float32]:
        """The expected outcome if the best move is played."""
        if not self._root["tried"]:
            return np.array(self._tree.outcomes[ROOT])
        candidates = self.candidates()
        return np.array(candidates.outcomes[candidates.best])

    def restrict(self, chosen: NDArray[np.bool_]) -> None:
        """Keeps only some of `moves`. Call it before `add_noise`, which normalises the priors again."""
        kept = self._edges[chosen]
        self._edges = self._edges[: len(kept)]
        self._edges[:] = kept
        self._root["edge_count"] = len(kept)

    def add_bias(self, logits: NDArray[np.float64]) -> None:
        """Adds to the logit of each of `moves`. Like `restrict`, it comes before `add_noise`."""
        odds = (self._edges["prior"].astype(float) + 1e-30) * np.exp(logits - logits.max())
        self._edges["prior"] = odds / odds.sum()

    def add_noise(self, rng: np.random.Generator, whim: float, shortlist: int | None = None) -> None:
        """Adds Gumbel noise, scaled by `whim`, to the root's logits. At 1, the first move is a sample of the priors.

        With a shortlist, that many moves from the front share the prior equally, and the rest get none.
        """
        if len(self._edges):
            logits = np.log(self._edges["prior"].astype(float) + 1e-30) + whim * rng.gumbel(size=len(self._edges))
            order = np.argsort(-logits)
            odds = np.exp(logits[order] - logits.max()) if shortlist is None else np.arange(len(order)) < shortlist
            self._edges["move"] = self._edges["move"][order]
            self._edges["prior"] = odds / odds.sum()

    def run(
        self, cpu_seconds: float = inf, stop: Callable[[], bool] | None = None, deadline: float = inf, batch: int = 64
    ) -> None:
        """Stops early once the move is settled. `deadline` is a time on `time.monotonic`.

        The limits are checked after each batch of simulations.
        """
        cpu_deadline, started = time.process_time() + cpu_seconds, time.monotonic()
        left: float = self._simulations - self.simulations_run
        while self._can_go_on and left >= 1:
            self._can_go_on = simulate(*self._arguments, int(min(left, batch)))
            now = time.monotonic()
            time_allows = (deadline - now) * self.simulations_run / max(now - started, 1e-6)
            left = min(self._simulations - self.simulations_run, time_allows)
            if self._lead_in_visits() > left or time.process_time() > cpu_deadline or (stop and stop()):
                return

    def candidates(self) -> Candidates:
        edges = self._edges[: self._root["tried"]]
        visits, outcomes = np.array(edges["visits"]), self._tree.outcomes[edges["child"]]
        own = outcomes[:, :, self._root["seat"]]
        utilities = self._params.result_weight * own[:, RESULT] + self._params.margin_weight * own[:, MARGIN]
        # A solved move gets no more visits, so it competes by its utility with the most visited of the rest.
        solved = self._tree.nodes["solved"][edges["child"]] != 0
        finalists = solved.copy()
        finalists[np.lexsort((utilities, visits, ~solved))[-1]] = True
        best = np.where(finalists, utilities, -np.inf).argmax()
        return Candidates(edges["move"].astype(np.int64), visits, outcomes, utilities, int(best))

    def _lead_in_visits(self) -> int:
        """Once a move is solved, visits no longer decide, and no move has a lead."""
        edges = self._edges[: self._root["tried"]]
        if self._tree.nodes["solved"][edges["child"]].any():
            return 0
        visits = np.sort(edges["visits"])
        return int(visits[-1:].sum() - visits[-2:-1].sum())
