"""How a championship is scored: each game's points, each entrant's record, and the standings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil, log2
from typing import Literal, NamedTuple

from kittycorner.domain.room.events import GameForfeited, TablePlan
from kittycorner.domain.room.rounds import Round
from kittycorner.domain.room.state import Room, Ruling
from kittycorner.domain.shared.podium import Podium

WIN, TIE = 1, 0.5
TieBreak = Literal["opponents", "meeting", "squares", "shared"]


class Game(NamedTuple):
    """One round, from one player's side."""

    opponent: str | None
    """None for a bye."""
    points: float
    squares: float = 0
    moved_first: bool = False


@dataclass
class Record:
    games: dict[int, Game] = field(default_factory=dict)
    """By round. A round that they missed isn't here."""

    @property
    def points(self) -> float:
        return sum(game.points for game in self.games.values())

    @property
    def squares(self) -> float:
        return sum(game.squares for game in self.games.values())

    @property
    def opponents(self) -> list[str]:
        return [game.opponent for game in self.games.values() if game.opponent]

    @property
    def byes(self) -> int:
        return len(self.games) - len(self.opponents)

    @property
    def first_moves(self) -> int:
        """How many more times they have moved first than second."""
        return sum(1 if game.moved_first else -1 for game in self.games.values() if game.opponent)


class Score(NamedTuple):
    """What places are decided by, in order."""

    points: float
    opponents: float
    meeting: float
    squares: float


class Placed(NamedTuple):
    player: str
    place: int
    score: Score
    tie_break: TieBreak | None
    """The last that was needed to part them from those on the same points. None if nobody is."""


def suggested_rounds(entrants: int) -> int:
    """Enough to leave one player unbeaten, and at least three where there are that many opponents."""
    return max(ceil(log2(max(entrants, 2))), min(3, entrants - 1 + entrants % 2))


def rounds_in(room: Room) -> int:
    return room.settings.rounds or suggested_rounds(len(room.players))


def is_finished(room: Room) -> bool:
    """Closing the room early makes its standings final too."""
    return bool(room.rounds) and not room.playing and (room.closed or room.round_number >= rounds_in(room))


def records_of(room: Room) -> dict[str, Record]:
    """From the rounds that have ended. Everybody who ever joined has one."""
    records = {player: Record() for player in room.joined}
    for played in (played for played in room.rounds if played.ended):
        if played.bye:
            # In a tiny championship a second bye can't be avoided, and earns nothing.
            records[played.bye].games[played.number] = Game(None, 0 if records[played.bye].byes else WIN)
        for plan, podium in zip(played.tables, played.podiums, strict=True):
            points = points_at(played, plan, podium, room.rulings.get(plan.id, ()))
            squares = {place.player_id: place.points for place in podium.places}
            first, second = plan.players
            for player, opponent in ((first, second), (second, first)):
                game = Game(opponent, points[player], squares.get(player, 0), moved_first=player == first)
                records[player].games[played.number] = game
    return records


def points_at(played: Round, plan: TablePlan, podium: Podium, rulings: Sequence[Ruling]) -> dict[str, float]:
    """A game that nobody played earns nothing, unless one of its players was removed, which forfeits it."""
    if rulings:
        return ruled_points(plan, rulings)
    winners = [place.player_id for place in podium.places if place.place == 1]
    if not podium.places and not played.removed.isdisjoint(plan.players):
        winners = [player for player in plan.players if player not in played.removed]
    return _shared_between(winners, plan)


def ruled_points(plan: TablePlan, rulings: Sequence[Ruling]) -> dict[str, float]:
    """The latest ruling stands, except that two forfeits add up."""
    winners, forfeited = plan.players, set[str]()
    for event in (ruling.event for ruling in rulings):
        if isinstance(event, GameForfeited):
            forfeited.add(event.player)
            winners = [player for player in plan.players if player not in forfeited]
        else:
            winners, forfeited = [event.winner] if event.winner else plan.players, set()
    return _shared_between(winners, plan)


def standings_of(entrants: Sequence[str], records: Mapping[str, Record]) -> list[Placed]:
    """Best first. Those whom no tie-break parts share a place, and the next is skipped: 1, 2, 2, 4."""
    scores = dict(_scores(entrants, records))
    standings: list[Placed] = []
    for _, group in groupby(sorted(entrants, key=scores.__getitem__, reverse=True), lambda one: scores[one].points):
        level = list(group)
        for index, player in enumerate(level):
            score, beside = scores[player], level[max(0, index - 1) : index] + level[index + 1 : index + 2]
            place = standings[-1].place if standings and standings[-1].score == score else len(standings) + 1
            standings.append(Placed(player, place, score, _tie_break(score, [scores[other] for other in beside])))
    return standings


def _shared_between(winners: Sequence[str], plan: TablePlan) -> dict[str, float]:
    return {player: (WIN if len(winners) == 1 else TIE) if player in winners else 0 for player in plan.players}


def _scores(entrants: Sequence[str], records: Mapping[str, Record]) -> Iterator[tuple[str, Score]]:
    points = {player: record.points for player, record in records.items()}
    level: defaultdict[tuple[float, float], set[str]] = defaultdict(set)
    for player in entrants:
        level[points[player], sum(map(points.__getitem__, records[player].opponents))].add(player)
    for (own, opponents), tied in level.items():
        # Their own games can part them only if each has met all the others.
        have_met = all(tied <= {player, *records[player].opponents} for player in tied)
        for player in tied:
            meeting = sum(game.points for game in records[player].games.values() if have_met and game.opponent in tied)
            yield player, Score(own, opponents, meeting, records[player].squares)


def _tie_break(score: Score, neighbours: Sequence[Score]) -> TieBreak | None:
    names: tuple[TieBreak, ...] = ("opponents", "meeting", "squares", "shared")
    for depth in range(len(names), 0, -1):
        if any(other[:depth] == score[:depth] for other in neighbours):
            return names[depth - 1]
    return None
