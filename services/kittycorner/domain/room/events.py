"""The events of a room's log. They hold random ids, never names or a teacher's notes."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.teaching import LessonPlan, PlanStep, Slide
from kittycorner.domain.shared.podium import Podium
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.terms import Terms
from kittycorner.domain.shared.time_control import Allowance, GameClock
from kittycorner.eventsourcing.core.decider import Decision
from kittycorner.eventsourcing.core.message import Message, Omissible

ClosedBecause = Literal["teacher", "idle", "operator"]
Door = Literal["open", "approve", "locked"]
KnockFor = Literal["joining", "seat", "teacher"]


class RoomSettings(Message):
    table_size: int
    turn_seconds: int | None
    clock: Omissible[GameClock] = None
    game: str
    two_colours_each: bool = False
    shared_colour: bool = False
    board: str = "tower"
    mark_away: bool = True
    door: Door = "open"
    # A lesson's settings leave these two out.
    format: Format = Field(default=Format.LESSON, exclude_if=lambda format: format is Format.LESSON)
    rounds: Omissible[int] = None
    """In a championship. Until round 1 starts, None leaves it to the number of entrants."""


class TablePlan(Message):
    id: str
    number: int
    variant: str
    seats: tuple[Seat, ...]
    terms: Terms = Terms()
    first_move: tuple[str, ...] | None = None
    """The table plays it as it starts."""

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats]


class SoloPlan(Message):
    """The game of a private room, which its rematches play again."""

    host: str
    variant: str
    seats: tuple[Seat, ...]
    terms: Terms

    @property
    def holders(self) -> list[str]:
        """One player for each device."""
        return [seat.player for seat in self.seats if not seat.computer and not seat.shares_with]


class ClassLink(Message):
    """What makes a room one of a class's lessons."""

    school_class: str
    tablemates: tuple[tuple[str, ...], ...] = ()
    """The pupils at each table of the class's last lesson."""


class RoomOpened(Message):
    type: Literal["room_opened"] = "room_opened"
    code: str
    teacher: str | None
    """None for a private room, which has one table and can't be joined by its code."""
    settings: RoomSettings
    school: str | None = None
    owner: str | None = None
    """With sign-in on, a keyed hash of who opened it."""
    solo: SoloPlan | None = None
    of_class: ClassLink | None = None


class SettingsChanged(Message):
    type: Literal["settings_changed"] = "settings_changed"
    settings: RoomSettings


class PlayerJoined(Message):
    type: Literal["player_joined"] = "player_joined"
    player: str
    pupil: str | None = None
    """Who they are in their class. Their name is then the class's, and their games count in their progress."""


class PupilReturned(Message):
    """A pupil's seat has moved to the device that their card stands for."""

    type: Literal["pupil_returned"] = "pupil_returned"
    player: str
    device: str


class TeacherAdmitted(Message):
    """Another of the class's teachers has come into its lesson."""

    type: Literal["teacher_admitted"] = "teacher_admitted"
    device: str


class ClassOutlived(Message):
    """The lesson's class is about to be deleted, so the room keeps what that log said of its teachers."""

    type: Literal["class_outlived"] = "class_outlived"
    teachers: dict[str, str | None]
    """Its last ones, each with their `owner` where sign-in is on."""
    signed_out: tuple[str, ...]
    """The devices of those who had left it."""


class PlayerRemoved(Message):
    type: Literal["player_removed"] = "player_removed"
    player: str


class PlayerRestored(Message):
    type: Literal["player_restored"] = "player_restored"
    player: str


class AllowanceSet(Message):
    type: Literal["allowance_set"] = "allowance_set"
    player: str
    allowance: Allowance


class Knocked(Message):
    """A device asks to be let in. Its token starts to work once the teacher agrees."""

    type: Literal["knocked"] = "knocked"
    knock: str
    wants: KnockFor
    number: int
    """Shown on both screens, so that the teacher knows which device is asking."""
    namesake: str | None = None
    """The first player whose name matches the one that was typed."""
    pupil: str | None = None
    """Whose card the device has shown."""


class KnockAnswered(Message):
    type: Literal["knock_answered"] = "knock_answered"
    knock: str
    let_in: bool
    player: str | None = None
    """Whose seat the device takes over."""
    added_by: str | None = None
    """For a teacher's device in a class's lesson, the device that let it in."""


class TeacherDevicesReplaced(Message):
    """This device has recovered the room, and the teacher's other devices are signed out."""

    type: Literal["teacher_devices_replaced"] = "teacher_devices_replaced"
    device: str
    added_by: str | None = None
    """In a class's lesson, the device whose recovery key was used."""


class TokensEnded(Message):
    """Every device that was let in so far is shut out, and the recovery key stops working."""

    type: Literal["tokens_ended"] = "tokens_ended"


class FriendInvited(Message):
    """The link to this seat. It ends any earlier link, and shuts out whoever used that."""

    type: Literal["friend_invited"] = "friend_invited"
    player: str
    invitation: str
    """No secret: the link holds it with a signature."""


class FriendJoined(Message):
    type: Literal["friend_joined"] = "friend_joined"
    player: str
    device: str


class RematchAsked(Message):
    type: Literal["rematch_asked"] = "rematch_asked"
    player: str


class RosterChanged(Message):
    """A name or a note changed in SQL. The log says only that screens should look again."""

    type: Literal["roster_changed"] = "roster_changed"


class NamesErased(Message):
    type: Literal["names_erased"] = "names_erased"
    keeps_pupils: bool = False
    """Retention erases only what was typed here. A pupil's name lasts as long as their class keeps it."""


class ChildErased(Message):
    """One child's names and notes have left SQL for good."""

    type: Literal["child_erased"] = "child_erased"
    devices: tuple[str, ...]
    """Each had a name typed at it. A player's id is their first device's."""


class SeatingArranged(Message):
    type: Literal["seating_arranged"] = "seating_arranged"
    tables: tuple[tuple[str, ...], ...] | None
    """None goes back to seating in join order."""


class RoundStarted(Message):
    """Each of a club's games is a round of one table, and several are in play at once."""

    type: Literal["round_started"] = "round_started"
    round: int
    turn_seconds: int | None
    clock: Omissible[GameClock] = None
    tables: tuple[TablePlan, ...]
    bye: str | None = None


class TablesAdded(Message):
    """For children who had no seat when the round started. It now waits for these games too."""

    type: Literal["tables_added"] = "tables_added"
    round: int
    tables: tuple[TablePlan, ...]


class PauseOrdered(Message):
    type: Literal["pause_ordered"] = "pause_ordered"
    paused: bool


class LessonSaved(Message):
    """The room stays open until then, whatever happens in it, unless the teacher closes it."""

    type: Literal["lesson_saved"] = "lesson_saved"
    until: datetime


class RoomSaved(Message):
    """The save of 0.1.0, which ended when play resumed. It is no longer written."""

    type: Literal["room_saved"] = "room_saved"
    until: datetime


class BellChosen(Message):
    type: Literal["bell_chosen"] = "bell_chosen"
    bell: datetime | None


class LastTurnsOrdered(Message):
    type: Literal["last_turns_ordered"] = "last_turns_ordered"
    round: int


class RoundCutShort(Message):
    type: Literal["round_cut_short"] = "round_cut_short"
    round: int


class RoundEnded(Message):
    """Every table is done, and the scoreboard has stored the podiums."""

    type: Literal["round_ended"] = "round_ended"
    round: int
    podiums: tuple[Podium, ...] = ()
    """Each table's, in a format that keeps them."""


class GameForfeited(Message):
    """The teacher has ruled that this player loses, whatever the board says."""

    type: Literal["game_forfeited"] = "game_forfeited"
    table: str
    player: str


class ResultCorrected(Message):
    """It is here because a table's log ends with its game. The table keeps the result that was played."""

    type: Literal["result_corrected"] = "result_corrected"
    table: str
    winner: str | None
    """None for a tie."""


class PlayerReady(Message):
    """For a game at the club."""

    type: Literal["player_ready"] = "player_ready"
    player: str
    friend: str | None = None


class PlayerStoppedWaiting(Message):
    type: Literal["player_stopped_waiting"] = "player_stopped_waiting"
    player: str


class TaskSet(Message):
    """An activity, or the guided game, goes on every child's screen until a round starts. None ends it."""

    type: Literal["task_set"] = "task_set"
    task: str | None


class TaskDone(Message):
    """Once for each player and task, whether or not it was set."""

    type: Literal["task_done"] = "task_done"
    task: str
    player: str


class SlideShown(Message):
    """On the teacher's screens, until a task, a question or a round's start or end takes its place. None ends it."""

    type: Literal["slide_shown"] = "slide_shown"
    slide: Slide | None


class PlanTakenUp(Message):
    type: Literal["plan_taken_up"] = "plan_taken_up"
    plan: LessonPlan | None


class PlanStepTaken(Message):
    type: Literal["plan_step_taken"] = "plan_step_taken"
    step: PlanStep


class QuestionPutUp(Message):
    """It is on every screen, in place of any other, until it is taken down or play goes on. It has a log of its own."""

    type: Literal["question_put_up"] = "question_put_up"
    question: str
    has_prompt: bool = False
    """The prompt is in SQL, with the names."""


class QuestionTakenDown(Message):
    type: Literal["question_taken_down"] = "question_taken_down"


class RoomClosed(Message):
    type: Literal["room_closed"] = "room_closed"
    because: ClosedBecause


RoomEvent = Annotated[
    RoomOpened
    | SettingsChanged
    | PlayerJoined
    | PupilReturned
    | TeacherAdmitted
    | ClassOutlived
    | PlayerRemoved
    | PlayerRestored
    | AllowanceSet
    | Knocked
    | KnockAnswered
    | TeacherDevicesReplaced
    | TokensEnded
    | FriendInvited
    | FriendJoined
    | RematchAsked
    | RosterChanged
    | NamesErased
    | ChildErased
    | SeatingArranged
    | RoundStarted
    | TablesAdded
    | PauseOrdered
    | LessonSaved
    | RoomSaved
    | BellChosen
    | LastTurnsOrdered
    | RoundCutShort
    | RoundEnded
    | GameForfeited
    | ResultCorrected
    | PlayerReady
    | PlayerStoppedWaiting
    | TaskSet
    | SlideShown
    | PlanTakenUp
    | PlanStepTaken
    | TaskDone
    | QuestionPutUp
    | QuestionTakenDown
    | RoomClosed,
    Field(discriminator="type"),
]
RoomDecision = Decision[RoomEvent]
