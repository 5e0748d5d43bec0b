"""The operators' commands and their options. Each imports its work only when it runs, so that all start quickly."""

from collections.abc import Callable, Coroutine
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

Data = Annotated[Path | None, typer.Option(help="Where `serve` keeps games.  [default: kittycorner-data]")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Code = Annotated[str, typer.Argument(metavar="CODE", help="A room's code.")]
AnyCode = Annotated[str | None, typer.Argument(metavar="[CODE]", help="A room, or a profile. By default, all.")]


class ViewName(StrEnum):
    scores = "scores"
    reminders = "reminders"
    rooms = "rooms"


def register(app: typer.Typer) -> None:
    for command in (rooms, tables, follow, export, verify, rebuild, set_aside, retry, erase_names, backup, restore):
        app.command()(command)


def rooms(
    school: Annotated[str | None, typer.Option(help="Only this school's.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many of the newest.")] = 50,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """List the classes' rooms, by school."""
    from kittycorner.operations.listing import list_rooms

    _run(list_rooms, data, school, limit, as_json)


def tables(code: Code, data: Data = None, as_json: AsJson = False) -> None:
    """List a room's tables, in every round."""
    from kittycorner.operations.listing import list_tables

    _run(list_tables, data, code, as_json)


def follow(
    only: Annotated[str | None, typer.Argument(metavar="[CODE_OR_TABLE_ID]", help="By default, everything.")] = None,
    count: Annotated[int | None, typer.Option(min=1, help="Stop after this many log entries.")] = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Print events as they are stored, until Ctrl-C."""
    from kittycorner.operations.events import follow_events

    _run(follow_events, data, only, count, as_json)


def export(log: Annotated[str, typer.Argument(metavar="TABLE_ID_OR_CODE")], data: Data = None) -> None:
    """Print a log as JSON Lines. `replay` reads a table's. It takes a profile's id too."""
    from kittycorner.operations.events import export_log

    _run(export_log, data, log)


def verify(data: Data = None, as_json: AsJson = False) -> None:
    """Check every log against the rules and the scoreboard, and name the first difference."""
    from kittycorner.operations.verify.compare import verify_all

    _run(verify_all, data, as_json)


def rebuild(
    views: Annotated[list[ViewName] | None, typer.Argument(help="By default, all.")] = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Make SQL views again from the logs."""
    from kittycorner.operations.rebuild import rebuild_views

    _run(rebuild_views, data, [view.value for view in views or ViewName], as_json)


def set_aside(code: AnyCode = None, data: Data = None, as_json: AsJson = False) -> None:
    """List the messages that broke their handler."""
    from kittycorner.operations.dead_letters import list_set_aside

    _run(list_set_aside, data, code, as_json)


def retry(
    code: AnyCode = None,
    wait: Annotated[float, typer.Option(min=0, help="Seconds to wait for the outcome.")] = 30,
    data: Data = None,
) -> None:
    """Have the services handle their set-aside messages again."""
    from kittycorner.operations.dead_letters import retry_set_aside

    _run(retry_set_aside, data, code, wait)


def erase_names(code: Code, data: Data = None) -> None:
    """Erase a room's names and the teacher's notes now. Its games stay."""
    from kittycorner.operations.erase import erase_names_now

    _run(erase_names_now, data, code)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    with_names: Annotated[
        bool, typer.Option("--with-names/--without-names", help="Names, teachers' notes and the key of a `serve`.")
    ] = True,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Write everything to one file, which is a secret. Games can go on meanwhile."""
    from kittycorner.operations.backup.create import back_up

    _run(back_up, data, file, with_names, as_json)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    new_key: Annotated[
        bool, typer.Option("--new-key", help="Restore under a different secret key, which ends every token.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Go back to the backup, and delete what was played here since.")
    ] = False,
    names_only: Annotated[
        bool, typer.Option("--names-only", help="Keep the logs, and give their rooms the backup's names and notes.")
    ] = False,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Restore a backup while the services are stopped.

    What was erased since stays erased, if this installation or a later backup in FILE's folder has it on record.
    """
    from kittycorner.operations.backup.restore import restore_backup, restore_names

    if names_only and (new_key or replace):
        raise typer.BadParameter("--names-only keeps the logs and the key, so it can't go with --replace or --new-key.")
    if names_only:
        _run(restore_names, data, file, as_json)
    else:
        _run(restore_backup, data, file, new_key, replace, as_json)


def _run(work: Callable[..., Coroutine[Any, Any, None]], data: Path | None, *arguments: object) -> None:
    import asyncio

    from kittycorner.operations.installation import settings_for

    asyncio.run(work(settings_for(data), *arguments))
