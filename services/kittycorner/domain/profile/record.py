"""What a pupil has done in rooms. It is kept in their profile, and so outlasts the rooms' logs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from statistics import median
from typing import Self

from kittycorner.domain.profile.events import Feat, LessonAttended, LessonGamePlayed, LessonGameRuled, RoomFact
from kittycorner.domain.room.formats.championship import ruled_points
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.state import Table
from kittycorner_engine.pictures.drawing import tile_of

_KEPT_IN_A_SUMMARY = 8
OF_THE_USUAL_LENGTH = 0.75


@dataclass(frozen=True)
class Placed:
    """How much of their set a pupil placed in one game."""

    share: int
    """Of their squares, in percent."""
    length: float
    """Of their pieces, from 0 to 1."""
    whole: bool

    @classmethod
    def of(cls, game: LessonGamePlayed) -> Self | None:
        """None unless they played it themselves."""
        return cls(game.share, game.pieces / game.pieces_in_all, not game.had_moves_left) if game.is_own else None


@dataclass(frozen=True)
class Record:
    attendance: Mapping[str, LessonAttended] = field(default_factory=dict)
    """By room, oldest first."""
    games: Mapping[str, LessonGamePlayed] = field(default_factory=dict)
    """By table, in the order in which they ended."""
    rulings: Mapping[str, int] = field(default_factory=dict)
    """By table, the number of the latest that its game follows."""
    lesson_count: int = 0
    game_count: int = 0
    lessons: tuple[str, ...] = ()
    """Those of the rooms that were a class's."""
    placed: tuple[Placed, ...] = ()

    @property
    def trend(self) -> tuple[int, ...]:
        return tuple(one.share for one in self.placed if self.makes_the_trend(one))

    def makes_the_trend(self, one: Placed | None) -> bool:
        """Many classes play until the bell. So a game that ended early counts, unless it was unusually short."""
        return one is not None and (one.whole or one.length >= OF_THE_USUAL_LENGTH * self._usual_length)

    def after(self, event: RoomFact) -> Self:
        if isinstance(event, LessonGameRuled):
            games = {**self.games, event.table: self.games[event.table].model_copy(update={"place": event.place})}
            return replace(self, games=games, rulings={**self.rulings, event.table: event.ruling})
        if isinstance(event, LessonAttended):
            attendance = {**self.attendance, event.room: event}
            lessons = (*self.lessons, event.room) if event.school_class else self.lessons
            return replace(self, attendance=attendance, lesson_count=self.lesson_count + 1, lessons=lessons)
        placed = (*self.placed, one) if (one := Placed.of(event)) else self.placed
        return replace(self, games={**self.games, event.table: event}, game_count=self.game_count + 1, placed=placed)

    def holds(self, event: RoomFact) -> bool:
        if isinstance(event, LessonGameRuled):
            return self.rulings.get(event.table, 0) >= event.ruling
        return event.room in self.attendance if isinstance(event, LessonAttended) else event.table in self.games

    def in_brief(self) -> Self:
        """The counts, and only the latest entries."""
        attendance = dict(islice(self.attendance.items(), max(0, len(self.attendance) - _KEPT_IN_A_SUMMARY), None))
        games = dict(islice(self.games.items(), max(0, len(self.games) - _KEPT_IN_A_SUMMARY), None))
        return replace(self, attendance=attendance, games=games)

    @cached_property
    def _usual_length(self) -> float:
        return median(one.length for one in self.placed)


def attendance_at(room: Room, player: str) -> LessonAttended:
    school_class = room.of_class.school_class if room.of_class else None
    return LessonAttended(
        room=room.code, opened_at=room.opened_at, player=player, school_class=school_class, format=room.format
    )


def game_at(table: Table, player: str) -> LessonGamePlayed | None:
    """None until it has ended, if it ended before anybody moved, and for a player who was removed from it."""
    if table.result is None or table.ended_because is None or player in table.attendance.removed:
        return None
    if not table.was_played:
        return None
    variant, colours = table.position.variant, table.colours_of(player)
    seat, cells_per_square = table.result.seats[table.players.index(player)], tile_of(variant)[1]
    placed = [move for move in table.position.moves if move.colour in colours]
    return LessonGamePlayed(
        table=table.id,
        started_at=table.started_at,
        variant=variant.id,
        player=player,
        seats=len(table.seats),
        computers=sum(other.computer for other in table.seats),
        place=seat.place,
        points=seat.points,
        squares=sum(len(move.cells) for move in placed) // cells_per_square,
        squares_in_all=len(colours) * sum(piece.size * piece.count for piece in variant.pieces) // cells_per_square,
        pieces=len(placed),
        pieces_in_all=len(colours) * sum(piece.count for piece in variant.pieces),
        moved=player in table.history.first_pieces,
        stood_in=player in table.attendance.stand_ins,
        ended_because=table.ended_because,
        had_moves_left=any(map(table.position.can_move, colours)),
        feats=feats_at(table, player),
    )


def ruling_at(room: Room, table: str, player: str) -> LessonGameRuled | None:
    """Both players of a tie come first, and whoever forfeits comes second."""
    if not (rulings := room.rulings.get(table)) or (plan := room.plan_of(table)) is None:
        return None
    return LessonGameRuled(table=table, ruling=len(rulings), place=1 if ruled_points(plan, rulings)[player] else 2)


def feats_at(table: Table, player: str) -> tuple[Feat, ...]:
    """Only in a game that they played themselves, from an empty board."""
    position = table.position
    finished = [colour for colour in table.colours_of(player) if not position.pieces_left(colour)]
    if not finished or table.terms.setup or player in table.attendance.stand_ins:
        return ()
    last_sizes = {move.colour: len(move.cells) for move in position.moves}
    smallest = min(piece.size for piece in position.variant.pieces)
    return ("every_piece", "smallest_last") if smallest in map(last_sizes.get, finished) else ("every_piece",)
