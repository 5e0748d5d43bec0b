"""A room's state. `evolve` makes it from the log."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Literal

from kittycorner.domain.room.events import (
    ClassLink,
    ClosedBecause,
    GameForfeited,
    Knocked,
    LessonSaved,
    ResultCorrected,
    RoomSaved,
    RoomSettings,
    SoloPlan,
    TablePlan,
)
from kittycorner.domain.room.formats.club import Club
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.rounds import Round, Rounds
from kittycorner.domain.room.teaching import PlanInHand, Slide
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.ids import round_of
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.shared.time_control import Allowance


@dataclass(frozen=True)
class Ruling:
    event: GameForfeited | ResultCorrected
    at: datetime


@dataclass(frozen=True)
class Room:
    code: str
    teacher: str | None
    """The device that opened the room."""
    settings: RoomSettings
    opened_at: datetime
    last_activity: datetime
    school: str | None = None
    owner: str | None = None
    solo: SoloPlan | None = None
    of_class: ClassLink | None = None

    joined: tuple[str, ...] = ()
    pupils: Mapping[str, str] = field(default_factory=dict)
    """For each player who is a pupil of some class, that pupil's id."""
    unnamed: frozenset[str] = frozenset()
    """The players whose names were erased here, and so aren't taken from their classes either."""
    removed: frozenset[str] = frozenset()
    allowances: Mapping[str, Allowance] = field(default_factory=dict)
    names_erased: bool = False
    erasures: int = 0
    roster_writes: int = 0
    """How many times a name or a note has been written to SQL."""
    last_erased_at: datetime | None = None
    erased_devices: Mapping[str, datetime] = field(default_factory=dict)
    """Those of the children who were erased by themselves, and when. No name is stored under these ids again."""

    knocks: Mapping[str, Knocked] = field(default_factory=dict)
    """Those that wait for the teacher's answer."""
    turned_away: frozenset[str] = frozenset()
    devices: Mapping[str, Actor] = field(default_factory=dict)
    """Each device that was ever let in, and whose it is."""
    latest_device: Mapping[str, str] = field(default_factory=dict)
    """Only this one of a player's devices still works."""
    signed_out: frozenset[str] = frozenset()
    """The teacher's devices that no longer work."""
    added_for: Mapping[str, str] = field(default_factory=dict)
    """In a class's lesson, which of its teachers each added or recovered device belongs to."""
    last_teachers: Mapping[str, str | None] | None = None
    """Once its class has ended: the class's teachers then, and the `owner` of each."""
    ended_devices: frozenset[str] = frozenset()
    """Those whose tokens an operator ended."""
    recovered_by: str | None = None
    """The device that last recovered the room and signed the others out."""
    recovered_at: datetime | None = None
    invitations: Mapping[str, str] = field(default_factory=dict)
    """By player, the links that no friend has used yet."""
    used_invitations: frozenset[str] = frozenset()
    links_made: int = 0

    arrangement: tuple[tuple[str, ...], ...] | None = None
    rounds: Rounds = field(default_factory=Rounds)
    in_play: tuple[int, ...] = ()
    """The numbers of the rounds that have yet to end. Only a club has more than one."""
    seated: frozenset[str] = frozenset()
    """Everybody who has been part of a round."""
    rulings: Mapping[str, tuple[Ruling, ...]] = field(default_factory=dict)
    """By table, in a championship."""
    club: Club | None = None
    paused: bool = False
    """A club that is paused is shut."""
    bell: datetime | None = None
    save: LessonSaved | RoomSaved | None = None
    adjourned: bool = False
    """Saved, and not resumed since."""
    arrivals: Mapping[str, datetime] | None = None
    """When each player who has been let in since the latest save was let in. None in a lesson never saved."""
    task: str | None = None
    tasks_done: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Who has finished each task."""
    question: str | None = None
    """The one that is on the class's screens."""
    questions: tuple[str, ...] = ()
    slide: Slide | None = None
    plan: PlanInHand | None = None
    closed_because: ClosedBecause | None = None
    closed_at: datetime | None = None

    @property
    def purpose(self) -> Purpose:
        return self.solo.terms.purpose if self.solo else Purpose.CLASS

    @property
    def format(self) -> Format:
        return self.settings.format

    @property
    def teacher_device(self) -> str:
        """The device whose token the recovery key gives. Empty in a private room."""
        return self.recovered_by or self.teacher or ""

    @property
    def awaits_teacher(self) -> bool:
        """Its tokens were ended, and it has yet to be given back."""
        return self.teacher_device in self.ended_devices

    @property
    def has_recovery_key(self) -> bool:
        """Erasing the names ends the key, until an operator gives the room back with a new one."""
        erased_at = self.last_erased_at if self.names_erased else None
        return not self.awaits_teacher and (erased_at is None or self.recovered_since(erased_at))

    @property
    def key_holders(self) -> list[str]:
        """The devices that a recovery key gives. In a class's lesson each has its own key, which ends when it does."""
        if not self.has_recovery_key:
            return []
        if self.of_class is None:
            return [self.teacher_device]
        return [device for device, actor in self.devices.items() if not actor.player and not self.why_shut_out(device)]

    @property
    def closed(self) -> bool:
        return self.closed_because is not None

    @property
    def saved_until(self) -> datetime | None:
        return self.save.until if self.save else None

    @property
    def bell_in_force(self) -> datetime | None:
        """The bell waits while a lesson is adjourned, so that it can't end the games on another day."""
        return None if self.adjourned else self.bell

    @property
    def players(self) -> list[str]:
        return [player for player in self.joined if player not in self.removed]

    @property
    def waiting(self) -> list[str]:
        """Those who have no seat in this round."""
        return [player for player in self.players if self.table_of(player) is None]

    @property
    def newcomers(self) -> list[str]:
        """Those who joined after round 1 began, and have never been seated."""
        return [player for player in self.players if player not in self.seated] if self.rounds else []

    @property
    def round(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def round_number(self) -> int:
        return len(self.rounds)

    @property
    def playing(self) -> bool:
        return bool(self.in_play)

    @property
    def rounds_in_play(self) -> list[Round]:
        return [self.rounds[number - 1] for number in self.in_play]

    @cached_property
    def tables(self) -> tuple[TablePlan, ...]:
        """The latest round's. In a club, those in play."""
        if self.club:
            return tuple(plan for played in self.rounds_in_play for plan in played.tables)
        return self.round.tables if self.round else ()

    @property
    def status(self) -> Literal["lobby", "playing", "results", "closed"]:
        if self.closed:
            return "closed"
        if self.playing:
            return "playing"
        return "results" if self.tables else "lobby"

    def why_shut_out(self, device: str) -> str | None:
        """The code of the refusal, or None if the device may act here."""
        if device in self.knocks:
            return "room_closed" if self.closed else "not_let_in_yet"
        if device not in self.devices:
            return "turned_away" if device in self.turned_away else "bad_token"
        if device in self.ended_devices:
            return "tokens_ended"
        if (player := self.devices[device].player) is None:
            return "signed_out" if device in self.signed_out else None
        if player in self.removed or (self.closed and player in self.unnamed):
            return "removed"
        return None if self.latest_device[player] == device else "seat_moved"

    @property
    def named_pupils(self) -> dict[str, str]:
        """Those of `pupils` whose names and notes come from their classes."""
        return {player: pupil for player, pupil in self.pupils.items() if player not in self.unnamed}

    def is_lesson_of(self, school_class: str) -> bool:
        return self.of_class is not None and self.of_class.school_class == school_class

    def teacher_at(self, device: str) -> str:
        """Their id in the class. That is also the id of the device with which they came into its lesson."""
        return self.added_for.get(device, device)

    def player_of(self, pupil: str) -> str | None:
        return next((player for player, linked in self.pupils.items() if linked == pupil), None)

    def without(self, absent: Collection[str]) -> "Room":
        """The room as it is seated while these players are away."""
        return replace(self, removed=self.removed.union(absent)) if absent else self

    def child_at(self, device: str) -> str:
        """The player whose seat the device was given. A device that was never let in stands for itself."""
        return (self.devices[device].player if device in self.devices else None) or device

    def devices_of(self, child: str) -> list[str]:
        return [child, *(device for device in self.devices if device != child and self.child_at(device) == child)]

    def is_host(self, actor: Actor) -> bool:
        return self.solo is not None and self.solo.host == actor.player

    def recovered_since(self, time: datetime) -> bool:
        return self.recovered_at is not None and time < self.recovered_at

    def table_of(self, player: str) -> TablePlan | None:
        return self._tables_by_player.get(player)

    def round_at(self, table: str) -> Round:
        return self.rounds[round_of(table) - 1]

    def plan_of(self, table: str) -> TablePlan | None:
        """A table of any round so far."""
        plans = self.round_at(table).tables if round_of(table) <= self.round_number else ()
        return next((plan for plan in plans if plan.id == table), None)

    @cached_property
    def _tables_by_player(self) -> dict[str, TablePlan]:
        return {seat.player: plan for plan in reversed(self.tables) for seat in plan.seats}
