"""The bodies of the HTTP API that aren't views of a room or a table."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, model_validator

from kittycorner.domain.room.events import Door
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.domain.table.view import TableView
from kittycorner.eventsourcing.core.message import Message

MOST_CELLS = 64

Game = Literal["classic", "junior", "trigon", "nexos", "gembloq", "callisto", "3d"]
CubeBoard = Literal["tower", "wall", "steps", "pyramid"]
TableSize = Annotated[int, Field(ge=2, le=4)]
TurnSeconds = Annotated[int, Field(ge=1, le=600)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
# A constrained string is also checked for lone surrogates, which couldn't be sent on.
TypedName = Annotated[str, Field(max_length=2_000)]
Id = Annotated[str, Field(pattern="^[0-9a-z-]{1,32}$")]
CellNames = Annotated[list[Annotated[str, Field(max_length=16)]], Field(max_length=MOST_CELLS)]


class Body(BaseModel):
    # A misspelt option is an error, not a silent default.
    model_config = ConfigDict(strict=True, extra="forbid")


class ClockBody(Body):
    seconds: Annotated[int, Field(ge=1, le=7_200)]
    increment: Annotated[int, Field(ge=0, le=600)] = 0


class TimedBody(Body):
    clock: ClockBody | None = Field(default=None, description="A clock for the whole game, in place of `turn_seconds`.")

    @model_validator(mode="before")
    @classmethod
    def _let_one_time_control_replace_the_other(cls, given: object) -> object:
        if isinstance(given, dict) and given.get("clock"):
            return {**given, "turn_seconds": None}
        if isinstance(given, dict) and given.get("turn_seconds"):
            return {**given, "clock": None}
        return given


class SettingsBody(TimedBody):
    table_size: TableSize = 4
    turn_seconds: TurnSeconds | None = 60
    game: Game = "classic"
    two_colours_each: bool = Field(default=False, description="Pairs play the four-colour form, where there is one.")
    shared_colour: bool = Field(default=False, description="Tables of three in Classic share the fourth colour.")
    board: CubeBoard = Field(default="tower", description="For the game 3d.")
    mark_away: bool = Field(default=True, description="Skip a child at once after two timeouts with no sign of life.")
    door: Door = Field(default="open", description="Whether children join freely, one by one, or not at all.")
    format: Literal["lesson", "championship", "club"] = Field(default="lesson", description="It can't be changed.")
    rounds: Annotated[int, Field(ge=1, le=100)] | None = Field(
        default=None, description="For a championship. Without it, the number of entrants decides when round 1 starts."
    )

    @model_validator(mode="before")
    @classmethod
    def _seat_a_championship_in_pairs(cls, given: object) -> object:
        if isinstance(given, dict) and given.get("format") == "championship":
            return {"table_size": 2, **given}
        return given


class JoinBody(Body):
    name: TypedName = Field(
        default="", description="1 to 40 characters of any script, with a letter. A pupil's token takes its place."
    )


class KnockBody(Body):
    wants: Literal["seat", "teacher"] = Field(
        description="A child's seat back, or to be another of the teacher's devices."
    )
    name: TypedName = Field(default="", description="For a seat: the name that the child joined with.")


class AnswerBody(Body):
    knock: Id
    let_in: bool
    player: Id | None = Field(default=None, description="Whose seat it takes. Without one, the child joins as new.")
    pupil: Id | None = Field(
        default=None, description="In a class's lesson, who they are. By default, the one pupil who has that name."
    )
    guest: bool = Field(default_factory=bool, description="In a class's lesson, they are none of its pupils.")


class AnswersBody(Body):
    answers: list[AnswerBody] = Field(max_length=60)


class RecoveryBody(Body):
    key: str = Field(max_length=64)
    sign_out_others: bool = Field(
        default=False, description="Every other token of the teacher's stops working, and the recovery key changes."
    )


class PlayerBody(Body):
    name: TypedName | None = None
    name_seen: Literal[True] | None = Field(default=None, description="Lets a name that looks rude be shown.")
    allowance: Allowance | None = Field(default=None, description="Extra is half as long again.")
    removed: Literal[False] | None = Field(default=None, description="Lets a removed child back in.")
    table: Annotated[int, Field(ge=1, le=99)] | None = Field(
        default=None, description="Their place in `teacher.seating`, from 1. Past its end starts a new table."
    )


class ReseatBody(Body):
    by: Literal["joining", "shuffle", "standings"]


class PauseBody(Body):
    paused: bool


class BellBody(Body):
    bell: Annotated[AwareDatetime, Field(strict=False)] | None


class StandInBody(Body):
    computer: bool


class RoundBody(Body):
    round: Count
    absent: list[Id] = Field(default_factory=list, max_length=256, description="Players who get no seat in this round.")


class LatecomersBody(Body):
    players: list[Id] = Field(min_length=1, max_length=60, description="Of the room's `waiting`.")


class TurnBody(Body):
    turn: Count


class MoveBody(TurnBody):
    cells: CellNames


class OpenedRoom(Message):
    code: str
    token: str


class Joined(Message):
    player_id: str
    token: str
    number: int | None = Field(description="Set if the teacher has yet to let the child in. Poll `/api/door`.")


class Knock(Message):
    token: str = Field(description="It works once the teacher has agreed. Poll `/api/door`.")
    number: int | None = Field(description="The teacher sees the same number.")


class DoorView(Message):
    status: Literal["waiting", "let_in"]
    number: int | None
    player_id: str | None = Field(description="Once let in, whose seat it is. Null for the teacher's device.")


class PracticeGame(Message):
    code: str
    player_id: str
    token: str
    table: TableView


class Invitation(Message):
    address: str = Field(description="What children should type.")
    url: str = Field(description="What the QR code holds: the address, with the code filled in.")
    qr: list[str] = Field(description='The QR code without its border, a row of "0" and "1" at a time.')
    this_computer_only: bool = Field(description="The server listens on loopback, so other devices can't reach it.")


class Problem(Message):
    """An error, as RFC 9457 has it."""

    title: str
    status: int
    code: str
    detail: str
    cells: tuple[str, ...] = Field(description="For a refused move, the cells at fault.")


Colour = Annotated[int, Field(ge=1, le=4)]
VariantId = Annotated[str, Field(max_length=40, examples=["duo"])]


class PieceBody(Body):
    colour: Colour
    cells: CellNames


def pieces_in(bodies: list[PieceBody]) -> tuple[SetUpPiece, ...]:
    return tuple(SetUpPiece(colour=piece.colour, cells=tuple(piece.cells)) for piece in bodies)
