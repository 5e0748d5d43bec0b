"""`kittycorner backup` and `kittycorner restore`."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated

import typer

from kittycorner.cli.operators.options import AsJson, Data, run_on, settings_for
from kittycorner.cli.terminal import counted, in_words, print_summary, progress


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    with_names: Annotated[
        bool, typer.Option("--with-names/--without-names", help="Names, notes, cards and the key of a `serve`.")
    ] = True,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Write everything to one file, which is a secret. Games can go on meanwhile."""
    from kittycorner.operations.backup.create import back_up

    made = run_on(data, lambda installation: back_up(installation, file, with_names))
    counts = made.logs | {"names": _names_in(made.personal_rows)}
    print_summary(counts, as_json, f"Backed up {in_words(counts)} to {file}.")
    cards = ", the codes on pupils' cards" if made.personal_rows.get("cards") else ""
    key = ", and the key that signs every token" if made.holds_key else ""
    secrets = f"children's names and teachers' notes{cards}{key}"
    holds = f"The file is a secret: it holds {secrets}." if with_names else "It holds no names or notes."
    keep = "" if made.holds_key else " Keep the secret key too: a restore needs it."
    print(holds + keep, file=sys.stderr if as_json else sys.stdout)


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
    from kittycorner.operations.backup import restore as backups

    if names_only and (new_key or replace):
        raise typer.BadParameter("--names-only keeps the logs and the key, so it can't go with --replace or --new-key.")
    if names_only:
        names = _names_in(asyncio.run(backups.restore_personal_rows(settings_for(data), progress, file)))
        print_summary({"names": names}, as_json, f"Restored {counted(names, 'name')}, and rebuilt the SQL views.")
        return
    restored = asyncio.run(backups.restore(settings_for(data), progress, file, new_key, replace))
    counts = restored.logs | {"names": _names_in(restored.personal_rows)}
    summary = f"Restored {in_words(counts)}. Retention left out {in_words(restored.expired)}."
    erased = [
        f"{part}{in_words({things: count})}"
        for part, left_out in (("", restored.erased), ("the names of ", restored.rows_erased))
        for things, count in left_out.items()
        if count
    ]
    if erased:
        summary += f" Erased since the backup, and so left out: {' and '.join(erased)}."
    summary += (
        " Tokens and cards that were ended since work again. `kittycorner audit` lists those that operators ended."
    )
    print_summary(counts | {"expired": sum(restored.expired.values())}, as_json, summary)


def _names_in(personal_rows: dict[str, int]) -> int:
    """Those typed in rooms, and those of classes' pupils."""
    return personal_rows.get("names", 0) + personal_rows.get("pupils", 0)
