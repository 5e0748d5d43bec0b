"""What a club remembers: who is ready for a game, and how each member has done."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from kittycorner.domain.shared.podium import Podium

LONG_WAIT = timedelta(seconds=30)
"""After this, a table starts with whoever is ready, and a child who is alone is offered the computer."""


@dataclass(frozen=True)
class Wish:
    """To play, with anybody or with one friend."""

    since: datetime
    friend: str | None = None


@dataclass(frozen=True)
class LastGame:
    podium: Podium
    players: tuple[str, ...]
    """The people who played it, in playing order."""
    ended_at: datetime


@dataclass(frozen=True)
class Member:
    games: int = 0
    """Against other people. A game with only the computer isn't on the ladder."""
    points: float = 0
    last_game: LastGame | None = None

    @property
    def strength(self) -> float:
        """Their share of wins, from 0 to 1. It starts in the middle, as if they had won one game and lost one."""
        return (self.points + 1) / (self.games + 2)

    @property
    def last_table(self) -> tuple[str, ...]:
        return self.last_game.players if self.last_game else ()


@dataclass(frozen=True)
class Club:
    opened_at: datetime
    """When its teacher last opened it."""
    ready: Mapping[str, Wish] = field(default_factory=dict)
    """The longest wait first."""
    members: Mapping[str, Member] = field(default_factory=dict)
    """Those who have finished a game."""

    def member(self, player: str) -> Member:
        return self.members.get(player) or Member()

    def with_wish(self, player: str, wish: Wish) -> "Club":
        return replace(self, ready={**self.without_wishes([player]).ready, player: wish})

    def without_wishes(self, players: Sequence[str]) -> "Club":
        return replace(self, ready={player: wish for player, wish in self.ready.items() if player not in players})

    def after_game(self, people: Sequence[str], podium: Podium, at: datetime) -> "Club":
        """A win is 1 point, and a shared win is a half."""
        places = {place.player_id: place.place for place in podium.places if place.player_id in people}
        winners = [player for player, place in places.items() if place == min(places.values())]
        last_game, members = LastGame(podium, tuple(people), at), dict(self.members)
        for player in people:
            before, counts = self.member(player), player in places and len(places) > 1
            won = (1 if len(winners) == 1 else 0.5) if counts and player in winners else 0
            members[player] = Member(before.games + counts, before.points + won, last_game)
        return replace(self, members=members)
