"""What the members of a championship or a club see of it."""

from datetime import datetime
from functools import cached_property
from typing import Literal

from pydantic import Field

from kittycorner.domain.room.events import GameForfeited
from kittycorner.domain.room.formats import championship
from kittycorner.domain.room.formats.championship import TieBreak
from kittycorner.domain.room.formats.club import LONG_WAIT, Club, LastGame
from kittycorner.domain.room.formats.matching import waiting_for
from kittycorner.domain.room.seating import Apart
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.points import Points, plain
from kittycorner.eventsourcing.core.message import Message

TOP = 10


class ChampionshipStanding(Message):
    player_id: str
    points: Points
    place: int = Field(description="Tied players share a place, and the next is skipped: 1, 2, 2, 4.")
    opponents_points: Points = Field(description="The first tie-break. The second is their own game.")
    squares: Points = Field(description="The third tie-break: their scores at the tables, added up.")
    tie_break: TieBreak | None = Field(
        description="The last that was needed to part them from others on the same points. Null if nobody is."
    )


class RulingView(Message):
    table_id: str
    kind: Literal["forfeit", "correction"]
    player_id: str | None = Field(description="Who forfeited, or who was made the winner. Null for a tie.")
    at: datetime


class ChampionshipView(Message):
    rounds: int = Field(description="Until the teacher chooses or round 1 starts, what suits the number of entrants.")
    suggested_rounds: int
    finished: bool
    bye: str | None = Field(description="Who has no opponent in the latest round.")
    bye_points: int = Field(description="What that earns: 1, or 0 for a second bye, which is rarely needed.")
    standings: list[ChampionshipStanding] = Field(
        description="Best first, after the rounds that have ended. A player gets the top ten and their own."
    )
    rulings: list[RulingView] = Field(description="Oldest first. A player gets those of their latest table.")


class LadderRung(Message):
    player_id: str
    points: Points = Field(description="A win is 1, and a shared win a half. Games with only the computer don't count.")
    games: int
    place: int


class WaitView(Message):
    player_id: str
    friend: int | None = Field(description="The number of the friend whom they are waiting for.")
    computer_at: datetime = Field(description="From then on they may play the computer instead.")


class ClubView(Message):
    open: bool
    games: int = Field(description="How many have started this term.")
    ready: list[WaitView] = Field(description="The teacher gets everybody who is waiting, and a player their own.")
    ladder: list[LadderRung] = Field(description="Best first. A player gets the top ten and their own.")
    on_ladder: int = Field(description="How many the whole ladder has.")
    your_number: int | None = Field(description="What a friend chooses the caller by. Null for the teacher.")
    asked_by: list[int] = Field(description="The numbers of the friends who are waiting for the caller.")


class ChampionshipViews:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._standings = {
            player: ChampionshipStanding(
                player_id=player,
                points=plain(score.points),
                place=place,
                opponents_points=plain(score.opponents),
                squares=plain(score.squares),
                tie_break=tie_break,
            )
            for player, place, score, tie_break in championship.standings_of(
                room.players, championship.records_of(room)
            )
        }
        self._teachers = ChampionshipView(
            rounds=championship.rounds_in(room),
            suggested_rounds=championship.suggested_rounds(len(room.players)),
            finished=championship.is_finished(room),
            bye=room.round.bye if room.round else None,
            bye_points=int(room.round is not None and all(one.bye != room.round.bye for one in room.rounds[:-1])),
            standings=list(self._standings.values()),
            rulings=[ruling for table in room.rulings for ruling in self._rulings_at(table)],
        )

    def of(self, viewer: str | None) -> ChampionshipView:
        if viewer is None:
            return self._teachers
        top, own, table = self._teachers.standings[:TOP], self._standings.get(viewer), self._room.table_of(viewer)
        standings = top if own is None or any(one is own for one in top) else [*top, own]
        rulings = self._rulings_at(table.id) if table else []
        return self._teachers.model_copy(update={"standings": standings, "rulings": rulings})

    def _rulings_at(self, table: str) -> list[RulingView]:
        return [
            RulingView(table_id=table, kind="forfeit", player_id=ruling.event.player, at=ruling.at)
            if isinstance(ruling.event, GameForfeited)
            else RulingView(table_id=table, kind="correction", player_id=ruling.event.winner, at=ruling.at)
            for ruling in self._room.rulings.get(table, ())
        ]


class ClubViews:
    def __init__(self, room: Room, club: Club, apart: Apart) -> None:
        self._room = room
        self._club = club
        self._apart = apart
        self._numbers = {player: number for number, player in enumerate(room.joined, start=1)}

    def of(self, viewer: str | None) -> ClubView:
        ready = [
            WaitView(player_id=player, friend=self._numbers.get(wish.friend or ""), computer_at=wish.since + LONG_WAIT)
            for player, wish in self._club.ready.items()
            if viewer in (None, player)
        ]
        rungs = enumerate(self._ladder)
        return ClubView(
            open=not (self._room.paused or self._room.closed),
            games=self._room.round_number,
            ready=ready,
            ladder=[rung for index, rung in rungs if index < TOP or viewer in (None, rung.player_id)],
            on_ladder=len(self._ladder),
            your_number=self._numbers.get(viewer or ""),
            asked_by=[self._numbers[one] for one in waiting_for(self._club, viewer, self._apart)] if viewer else [],
        )

    def last_game(self, viewer: str) -> LastGame | None:
        """Unless they are playing another, or it was before the club was last opened."""
        last = self._club.member(viewer).last_game
        return last if last and last.ended_at >= self._club.opened_at and not self._room.table_of(viewer) else None

    def known_to(self, viewer: str) -> set[str]:
        """Whose names they see: those they play with and, once they have played somebody, the top of the ladder."""
        member, table = self._club.member(viewer), self._room.table_of(viewer)
        leaders = (rung.player_id for rung in self._ladder[:TOP] if member.games)
        return {viewer, *member.last_table, *(table.players if table else ()), *leaders}

    @cached_property
    def _ladder(self) -> list[LadderRung]:
        members = [(player, member) for player in self._room.players if (member := self._club.member(player)).games]
        ladder: list[LadderRung] = []
        for player, member in sorted(members, key=lambda each: (-each[1].points, each[1].games)):
            place = ladder[-1].place if ladder and ladder[-1].points == member.points else len(ladder) + 1
            ladder.append(LadderRung(player_id=player, points=plain(member.points), games=member.games, place=place))
        return ladder
