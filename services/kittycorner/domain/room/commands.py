"""What the lobby answers."""

from datetime import datetime
from typing import Any, Literal

from kittycorner.domain.room.events import ClassLink, KnockFor, RoomSettings
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.solo_plan import SoloChoice
from kittycorner.domain.room.teaching import LessonPlan, PlanStep, Slide
from kittycorner.domain.shared.actor import Command
from kittycorner.domain.shared.podium import Podium
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import Done, Request


class Admitted(Message):
    code: str
    device: str
    """For the gateway to sign. A new player's id is their first device's."""
    number: int | None = None
    """Set while the device waits for the teacher to let it in."""
    player: str | None = None
    """Set if the device has taken the seat of a player who had joined before."""


class OpenRoom(Command[Admitted]):
    service = "lobby"
    answer = Admitted
    command: CommandId
    settings: RoomSettings
    school: str | None = None
    owner: str | None = None
    of_class: ClassLink | None = None


class OpenSolo(Command[Done]):
    """Opens a private room with the actor as its host. Its game starts at once, or when the last friend comes."""

    service = "lobby"
    answer = Done
    code: str
    choice: SoloChoice


class EnterRoom(Command[Admitted]):
    """Joins, or knocks where that takes the teacher's approval."""

    service = "lobby"
    answer = Admitted
    command: CommandId
    code: str
    wants: KnockFor
    name: str = ""


class ReplaceTeacherDevices(Command[Admitted]):
    """For a caller who has shown the recovery key: a new device for them, and every other one signed out."""

    service = "lobby"
    answer = Admitted
    command: CommandId
    code: str
    key_of: str | None
    """Which of the room's `key_holders` the key was right for. None if it was wrong, which only a repeat gets past."""


class RoomCommand(Command[Done]):
    service = "lobby"
    answer = Done
    code: str


class ChangeSettings(RoomCommand):
    changes: dict[str, Any]


class StartRound(RoomCommand):
    round: int
    absent: tuple[str, ...] = ()
    """Players who get no seat in it."""


class SeatLatecomers(RoomCommand):
    round: int
    players: tuple[str, ...]


class CallLastTurns(RoomCommand):
    round: int


class CutRoundShort(RoomCommand):
    round: int


class EndRound(RoomCommand):
    """From the scoreboard: this round's podiums are stored."""

    round: int
    podiums: tuple[Podium, ...] = ()
    tables: int | None = None
    """How many it had then."""


class ForfeitGame(RoomCommand):
    table_id: str
    player: str


class CorrectResult(RoomCommand):
    table_id: str
    winner: str | None


class GetReady(RoomCommand):
    friend: int | None = None
    """Their number in the club."""
    computer: bool = False


class StopWaiting(RoomCommand):
    pass


class PauseRoom(RoomCommand):
    paused: bool


class SetTask(RoomCommand):
    task: str | None


class ShowSlide(RoomCommand):
    slide: Slide | None


class TakeUpPlan(RoomCommand):
    plan: LessonPlan | None


class NotePlanStep(RoomCommand):
    step: PlanStep


class NoteTaskDone(RoomCommand):
    """From the gateway: the player's work has been marked, and is right."""

    task: str
    player: str


class SaveRoom(RoomCommand):
    pass


class ChooseBell(RoomCommand):
    bell: datetime | None


class CloseRoom(RoomCommand):
    pass


class EndTokens(RoomCommand):
    pass


class GiveBack(RoomCommand):
    """Signs the teacher's devices out, and makes a new recovery key for an operator to pass on."""

    device: str
    """A new random id, which the key is worked out from."""


class RemovePlayer(RoomCommand):
    player: str


class RestorePlayer(RoomCommand):
    player: str


class SetAllowance(RoomCommand):
    player: str
    allowance: Allowance


class InviteAgain(RoomCommand):
    player: str
    invitation: str


class AcceptInvitation(RoomCommand):
    invitation: str
    device: str


class AskForRematch(RoomCommand):
    round: int
    """The one that has just ended."""


class Answer(Message):
    knock: str
    let_in: bool
    player: str | None = None
    pupil: str | None = None
    """Who the child is in their class."""
    guest: bool = False
    """The child is none of the class's pupils, whatever their name."""
    allowance: Allowance = "usual"
    """The pupil's. The lobby fills it in from their class."""


class AnswerKnocks(RoomCommand):
    answers: tuple[Answer, ...]
    device: str | None = None
    """The one that the teacher answers from."""


class MovePlayer(RoomCommand):
    player: str
    table_number: int


class Reseat(RoomCommand):
    by: Literal["joining", "shuffle", "standings"]
    best_first: tuple[str, ...] = ()


class RosterCommand(Command[Done]):
    """Changes SQL first, and then notes in the log that it did."""

    service = "lobby"
    answer = Done
    code: str


class Rename(RosterCommand):
    player: str
    name: str | None
    """None keeps the name, and only says that the teacher has seen it."""


class KeepApart(RosterCommand):
    players: tuple[str, str]
    apart: bool


class EraseNames(RosterCommand):
    pass


class EraseChild(RosterCommand):
    child: str


class FoundChild(Message):
    """A pupil is found once, in their class. Nothing links any other child's rooms, so they may be found many times."""

    id: str
    """The room's code, a dash, and a player's id, or that of a device which was never let in. For a pupil,
    their class's code, a dash, and their id.
    """
    code: str
    name: str
    class_name: str | None = None
    """Set for a pupil."""
    opened_at: datetime
    joined: bool
    rounds: int


class FoundChildren(Message):
    children: list[FoundChild]
    """Newest first."""


class FindChildren(Request[FoundChildren]):
    service = "lobby"
    answer = FoundChildren
    school: str
    """Empty for the rooms that have no school."""
    name: str


class ChildNotes(Message):
    """All that the lobby's SQL holds about one child."""

    names: tuple[str, ...]
    """As typed at each of their devices."""
    flagged: bool
    kept_apart_from: int


class ReadChildNotes(Request[ChildNotes]):
    service = "lobby"
    answer = ChildNotes
    code: str
    child: str


class ReadRoster(Request[Roster]):
    service = "lobby"
    answer = Roster
    code: str


class ListedRoom(Message):
    code: str
    teacher: str
    school: str | None
    opened_at: datetime
    closed: bool


class ListedRooms(Message):
    rooms: list[ListedRoom]


class ListRooms(Request[ListedRooms]):
    """Class rooms, newest first. Each filter that is given has to hold."""

    service = "lobby"
    answer = ListedRooms
    owner: str | None = None
    school: str | None = None
    """Empty for the rooms that have no school."""
    opened_since: datetime | None = None
    opened_before: datetime | None = None
    before_code: str = ""
    """Also lists the rooms opened at exactly `opened_before` whose codes sort before this, so pages leave none out."""
    limit: int = 100


class ListedSchool(Message):
    name: str | None
    rooms: int
    open_rooms: int


class ListedSchools(Message):
    schools: list[ListedSchool]


class ListSchools(Request[ListedSchools]):
    service = "lobby"
    answer = ListedSchools
