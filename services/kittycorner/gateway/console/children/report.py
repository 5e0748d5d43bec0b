"""All that is held about one child, in words that a parent can read. Everybody else goes by their colour."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from datetime import datetime

from pydantic import Field

from kittycorner.domain.question.events import AnswerGiven
from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.review.events import Remark, ReviewMoment
from kittycorner.domain.review.log import REVIEW_LOG, review_id
from kittycorner.domain.room import events as room_events
from kittycorner.domain.room.commands import ChildNotes, ReadChildNotes
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import ChildId
from kittycorner.domain.table import events
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.gateway.console.cast import Cast
from kittycorner.gateway.console.children.facts import Fact, ReportLine, note_facts
from kittycorner.gateway.console.children.pupil_report import PupilReport, ReadPupil, report_on_pupil
from kittycorner.gateway.console.replay import unfold
from kittycorner.gateway.console.wording import ALLOWANCES, words_for
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings

ReadNotes = Callable[[ReadChildNotes], Awaitable[ChildNotes]]


class ChildInGame(Message):
    title: str
    outcome: str
    moments: list[ReportLine]


class ChildInRoom(Message):
    id: str
    code: str
    school: str | None
    opened_at: datetime
    closed_at: datetime | None
    names: tuple[str, ...] = Field(description="As typed at each of their devices. Empty once they are erased.")
    facts: list[Fact]
    moments: list[ReportLine]
    games: list[ChildInGame]


class ChildReport(Message):
    made_at: datetime
    pupils: list[PupilReport] = Field(description="One for each class that they are in.")
    rooms: list[ChildInRoom] = Field(description="Oldest first.")
    notes: list[str] = Field(description="How long this is kept, and what it can't cover.")

    @property
    def parts(self) -> "list[PupilReport | ChildInRoom]":
        return [*self.pupils, *self.rooms]


def child_id(typed: str) -> ChildId:
    if found := ChildId.parse(typed):
        return found
    raise Refused("unknown_player", "That isn't a child's id, such as BCDFGH-5f0c41d29a1e07bb.")


async def report_on_child(
    runtime: Runtime, read_notes: ReadNotes, read_pupil: ReadPupil, ids: Sequence[str]
) -> ChildReport:
    """A pupil's id brings in every room that they were in."""
    asked = list(dict.fromkeys(map(child_id, ids)))
    pupils = [await report_on_pupil(runtime, read_pupil, one) for one in asked if one.is_a_pupil]
    players = [*(one for one in asked if not one.is_a_pupil), *(one for _, theirs in pupils for one in theirs)]
    rooms = [await _in_room(runtime, read_notes, *one) for one in dict.fromkeys(players)]
    rooms.sort(key=lambda room: room.opened_at)
    notes = _notes(runtime.settings, about_a_pupil=bool(pupils))
    return ChildReport(made_at=runtime.now(), pupils=[pupil for pupil, _ in pupils], rooms=rooms, notes=notes)


async def _in_room(runtime: Runtime, read_notes: ReadNotes, code: str, device: str) -> ChildInRoom:
    room = (await runtime.repository(ROOM_LOG).read(code)).state
    if room is None or not room.purpose.in_class:
        raise Refused("wrong_code", f"No class's room has the code {code}.")
    child = room.child_at(device)
    notes = await read_notes(ReadChildNotes(code=code, child=child))
    if not (notes.names or child in room.joined or child in room.erased_devices):
        raise Refused("unknown_player", f"Room {code} holds no such child.")
    tables = [plan.id for played in room.rounds for plan in played.tables if child in plan.players]
    logs = [await runtime.store.read(TABLE_LOG.log(table)) for table in tables]
    moments = list(_moments(await runtime.store.read(ROOM_LOG.log(code)), room.devices_of(child)))
    for number, question in enumerate(room.questions, start=1):
        moments += _answers(await runtime.store.read(QUESTION_LOG.log(question)), number, child)
    return ChildInRoom(
        id=str(ChildId(code, child)),
        code=code,
        school=room.school,
        opened_at=room.opened_at,
        closed_at=room.closed_at,
        names=notes.names,
        facts=_facts(room, child, notes),
        moments=sorted(moments, key=lambda moment: moment.at),
        games=[await _reviewed_game(runtime, entries, child) for entries in logs if entries],
    )


def _facts(room: Room, child: str, notes: ChildNotes) -> list[Fact]:
    name = Fact(label="Name", value=" / ".join(notes.names) or "None is held")
    held_back = Fact(label="Name held back", value="It matched a list of rude words, and awaits the teacher")
    return [
        name,
        *([held_back] if notes.flagged else []),
        *note_facts(notes.kept_apart_from, room.allowances.get(child, "usual")),
    ]


def _moments(entries: Sequence[Entry], devices: Sequence[str]) -> Iterator[ReportLine]:
    for commit in (ROOM_LOG.parse(entry.data) for entry in entries):
        for event in commit.events:
            if what := _in_words(event, devices):
                yield ReportLine(at=commit.at, what=what)


def _answers(entries: Sequence[Entry], number: int, child: str) -> Iterator[ReportLine]:
    for commit in (QUESTION_LOG.parse(entry.data) for entry in entries):
        for event in commit.events:
            if isinstance(event, AnswerGiven) and event.player == child:
                yield ReportLine(at=commit.at, what=f"Answered the class's question {number}: {', '.join(event.cells)}")


def _in_words(event: room_events.RoomEvent, devices: Sequence[str]) -> str | None:
    match event:
        case room_events.Knocked(knock=device) if device in devices:
            return "Asked for a seat back" if event.wants == "seat" else "Asked to join"
        case room_events.KnockAnswered(knock=device) if device in devices:
            return "Was let in" if event.let_in else "Was not let in"
        case room_events.PlayerJoined(player=player) if player in devices:
            return "Joined"
        case room_events.PupilReturned(player=player) if player in devices:
            return "Came back to their seat, or had their card replaced"
        case room_events.PlayerRemoved(player=player) if player in devices:
            return "Was removed by the teacher"
        case room_events.PlayerRestored(player=player) if player in devices:
            return "Was let back in"
        case room_events.AllowanceSet(player=player) if player in devices:
            return f"Was given {ALLOWANCES[event.allowance]}"
        case room_events.ChildErased() if set(event.devices) & set(devices):
            return "Their name and notes were erased"
        case room_events.NamesErased():
            return "The room's names and notes were erased"
    return None


async def _reviewed_game(runtime: Runtime, entries: Sequence[Entry], child: str) -> ChildInGame:
    game = await asyncio.to_thread(_in_game, entries, child)
    stored = await runtime.store.read(REVIEW_LOG.log(review_id(entries[0].log.id)))
    remarks = [
        ReportLine(at=commit.at, what=_remark_in_words(remark))
        for commit in (REVIEW_LOG.parse(entry.data) for entry in stored)
        for review in commit.events
        for remark in (*review.moments, *review.praise)
        if remark.player_id == child
    ]
    return game.model_copy(update={"moments": game.moments + remarks})


def _remark_in_words(remark: Remark) -> str:
    verdict = "found a better move than" if isinstance(remark, ReviewMoment) else "praised"
    return f"The computer's review {verdict} the piece on {', '.join(remark.played)}"


def _in_game(entries: Sequence[Entry], child: str) -> ChildInGame:
    moments = []
    for _version, at, event, before, table in unfold([TABLE_LOG.parse(entry.data) for entry in entries]):
        if _player_in(event, before, table) == child:
            who, what, why = words_for(event, Cast(before, {}), at)
            by_computer = " (by the computer, standing in)" if who.startswith("Computer") else ""
            moments.append(ReportLine(at=at, what=f"{what}{by_computer}{f'. {why}' if why else ''}"))
    game = table.position.variant.id.replace("_", " ").capitalize()
    title = f"Round {table.round}, table {table.number}: {game}, as {Cast(table, {}).player(child)}"
    return ChildInGame(title=title, outcome=_outcome(table, table.players.index(child)), moments=moments)


def _player_in(event: events.TableEvent, before: Table, after: Table) -> str | None:
    match event:
        case events.PiecePlaced() | events.TurnMissed():
            return before.seat_moving(event.colour).player
        case events.MoveUndone():
            return after.seat_moving(event.colour).player
        case events.SeatChanged() | events.AllowanceGiven():
            return event.player
    return None


def _outcome(table: Table, seat: int) -> str:
    points = f"{table.points[seat]:g} {'point' if table.points[seat] == 1 else 'points'}"
    if table.result is None:
        return f"{points} so far"
    result = table.result.seats[seat]
    return f"{points}, place {result.place} of {len(table.seats)}" if result.place and not result.removed else points


def _notes(settings: Settings, about_a_pupil: bool) -> list[str]:
    copies = "Backups, the teacher's downloads and the child's own browser may hold copies."
    if about_a_pupil:
        return [
            f"A pupil's name, notes, card and progress are kept until they are erased, or their class has gone unused "
            f"for {settings.keep_classes_days:g} days.",
            f"A room is deleted {settings.keep_logs_days:g} days after it closes.",
            "The code on their card is held too. It is left out, because it signs them in.",
            copies,
        ]
    return [
        f"A name and the teacher's notes are erased {settings.keep_names_days:g} days after their room closes. The "
        f"rest, which is then linked to nobody, is deleted {settings.keep_logs_days:g} days after it closes.",
        "Children have no accounts. Games outside class are stored without a name, so they can't be looked up.",
        copies,
    ]
