"""The commands that answer a parent, or act on a room."""

from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from kittycorner.cli.operators.options import AsJson, Code, Data, decodable, run_on
from kittycorner.cli.terminal import print_rows, print_summary, shown
from kittycorner.runtime.failure import printable

if TYPE_CHECKING:
    from kittycorner.gateway.console.children.report import ChildReport
    from kittycorner.operations.installation import Installation
    from kittycorner.operations.support import Support

T = TypeVar("T")

ChildIds = Annotated[list[str], typer.Argument(metavar="ID...", help="From `find-child`: one for each room or class.")]
IN_BACKUPS = "Earlier backups hold them until you delete those."


def find_child(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Leave it out to be asked, and keep it from your history.")
    ] = None,
    school: Annotated[str, typer.Option(callback=decodable, help="Without it, the rooms that have no school.")] = "",
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Find a name in a school's classes and rooms. Case and accents don't matter. Children may share a name."""
    wanted = name if name is not None else typer.prompt("Name", err=True)
    found = _run(data, lambda support: support.find_child(school, wanted))
    print_rows([dict(child) for child in found], as_json, "No stored room of that school holds that name.")


def show_child(ids: ChildIds, data: Data = None, as_json: AsJson = False) -> None:
    """Print all that is held about a child, for their parent. It names no other child."""
    report = _run(data, lambda support: support.report_on_child(ids))
    print(report.model_dump_json(ensure_ascii=True) if as_json else "\n".join(map(printable, _lines_of(report))))


def erase_child(ids: ChildIds, data: Data = None) -> None:
    """Erase one child's name and the notes on them, for good. Their moves stay, under a colour.

    A pupil's id erases them from their class and from every room, with their card and their progress.
    """
    codes = _run(data, lambda support: support.erase_child(ids))
    print(f"The child's name and notes are erased from {', '.join(codes)}. {IN_BACKUPS}")


def erase_names(code: Code, data: Data = None) -> None:
    """Erase a room's names and the teacher's notes now. Its games stay."""
    print(f"The names and notes of {_run(data, lambda support: support.erase_names(code))} are erased. {IN_BACKUPS}")


def close_room(code: Code, data: Data = None) -> None:
    """Close a room. Its games end at their present scores."""
    print(f"{_run(data, lambda support: support.close_room(code))} is closed.")


def end_tokens(code: Code, data: Data = None) -> None:
    """Sign every device out of a room, the teacher's too. Its games are paused."""
    code = _run(data, lambda support: support.end_tokens(code))
    print(f"Every device is signed out of {code}. To let its teacher in, run `kittycorner give-back {code}`.")


def give_back(code: Code, data: Data = None, as_json: AsJson = False) -> None:
    """Make a new recovery key for a room or a class. Its teacher's devices are signed out, and children play on."""
    code, key = _run(data, lambda support: support.give_back(code))
    sentence = f"The recovery key of {code} is now {key}. Give it only to its teacher, who enters both at /teach."
    print_summary({"code": code, "recovery_key": key}, as_json, sentence)


COMMANDS = (find_child, show_child, erase_child, erase_names, close_room, end_tokens, give_back)


def _run(data: Path | None, work: Callable[["Support"], Awaitable[T]]) -> T:
    from kittycorner.operations.support import Support

    async def supported(installation: "Installation") -> T:
        return await work(await Support.at(installation))

    return run_on(data, supported)


def _lines_of(report: "ChildReport") -> Iterator[str]:
    yield f"What Kittycorner holds about one child, as of {shown(report.made_at)}"
    for pupil in report.pupils:
        yield from ("", f"Class {pupil.class_name}{f' at {pupil.school}' if pupil.school else ''}")
        yield from (f"  {fact.label}: {fact.value}" for fact in pupil.facts)
        yield from (f"  {shown(deed.at)}  {deed.what}" for deed in pupil.progress)
    for room in report.rooms:
        closed = f"closed {shown(room.closed_at)}" if room.closed_at else "still open"
        school = f" at {room.school}" if room.school else ""
        yield from ("", f"Room {room.code}{school}, opened {shown(room.opened_at)}, {closed}")
        yield from (f"  {fact.label}: {fact.value}" for fact in room.facts)
        yield from (f"  {shown(moment.at)}  {moment.what}" for moment in room.moments)
        for game in room.games:
            yield from ("", f"  {game.title}. {game.outcome}")
            yield from (f"    {shown(moment.at)}  {moment.what}" for moment in game.moments)
    yield from ("", *report.notes)
