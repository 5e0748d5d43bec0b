"""What a room's view shows of its rounds so far. It is carried from one version to the next, and only added to."""

from dataclasses import dataclass, field, replace

from pydantic import Field

from kittycorner.domain.room.rounds import Round
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.podium import Podiums
from kittycorner.eventsourcing.core.message import Message

CLUB_GAMES_LISTED = 20


class RoomTableView(Message):
    id: str
    round: int
    number: int
    variant: str
    players: list[str] = Field(description='In seat order. A computer\'s id starts with "computer-".')


@dataclass(frozen=True)
class Past:
    rounds: int = 0
    """How many had started."""
    games: tuple[RoomTableView, ...] = ()
    results: Podiums = field(default_factory=Podiums)
    """Empty until the latest round has ended. After that they never change."""

    def up_to(self, room: Room) -> "Past":
        """All but a lesson's results, which the scoreboard has."""
        if self.rounds > room.round_number or self._misses_a_table(room):
            return Past().up_to(room)
        past = self
        if self.rounds < room.round_number:
            first = max(self.rounds, room.round_number - CLUB_GAMES_LISTED) if room.club else self.rounds
            games = (*self.games, *_tables_of(*room.rounds[first:]))
            past = Past(room.round_number, games[-CLUB_GAMES_LISTED:] if room.club else games)
        if room.round and room.round.podiums:
            return past if past.results.podiums else replace(past, results=Podiums(podiums=room.round.podiums))
        return replace(past, results=Podiums()) if room.playing else past

    def lacks_results(self, room: Room) -> bool:
        return not room.format.keeps_podiums and bool(room.rounds) and not room.playing and not self.results.podiums

    def latest_tables(self, room: Room) -> list[RoomTableView]:
        if room.club:
            return sorted(_tables_of(*room.rounds_in_play), key=lambda table: table.number)
        return list(self.games[len(self.games) - len(room.tables) :])

    def _misses_a_table(self, room: Room) -> bool:
        """One that was added to its latest round afterwards."""
        plans = room.rounds[self.rounds - 1].tables if self.games else ()
        return bool(plans) and plans[-1].id != self.games[-1].id


def _tables_of(*rounds: Round) -> list[RoomTableView]:
    return [
        RoomTableView(id=plan.id, round=played.number, number=plan.number, variant=plan.variant, players=plan.players)
        for played in rounds
        for plan in played.tables
    ]
