"""How far a profile's owner has got with each exercise."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from kittycorner.domain.profile.events import GameBegun, GameOutcome
from kittycorner.domain.shared.exercise import Exercise
from kittycorner.domain.shared.purpose import ChallengeStake

LATEST_GAMES_KEPT = 6


@dataclass(frozen=True)
class GameTried:
    table: str
    begun_at: datetime
    level: int
    outcome: GameOutcome | None = None
    """None while it is under way."""


@dataclass(frozen=True)
class Effort:
    tried_at: datetime | None = None
    """The latest time."""
    misses: int = 0
    """Games that weren't won, or an activity's mistakes."""
    solved_at: datetime | None = None
    """The first time."""
    brought: bool = False
    """It was solved in another profile, which its owner brought along."""
    games: tuple[GameTried, ...] = ()
    """The latest, oldest first."""

    def begun(self, game: GameBegun, at: datetime) -> Self:
        games = (*self.games, GameTried(game.table, at, game.level))
        return replace(self, tried_at=at, games=games[-LATEST_GAMES_KEPT:])

    def voided(self, table: str) -> Self:
        return replace(self, games=tuple(game for game in self.games if game.table != table))

    def decided(self, table: str, outcome: GameOutcome, at: datetime) -> Self:
        games = tuple(replace(game, outcome=outcome) if game.table == table else game for game in self.games)
        played = replace(self.tried(at, missed=outcome != "won"), games=games)
        return played.solved(at) if outcome == "won" else played

    def tried(self, at: datetime, missed: bool) -> Self:
        return replace(self, tried_at=at, misses=self.misses + missed)

    def solved(self, at: datetime) -> Self:
        return replace(self, solved_at=self.solved_at or at)


def exercises_in(game: GameBegun) -> list[Exercise]:
    """A game against one level, rated or in the Tour, is a try at every lower level too."""
    if isinstance(game.stake, ChallengeStake):
        return [Exercise.challenge(game.stake.challenge)]
    return [Exercise.beating(game.variant, level) for level in range(1, game.level + 1)]
