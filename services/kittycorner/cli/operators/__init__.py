"""The operators' commands. Each imports its work only when it runs, so that all start quickly."""

import typer

from kittycorner.cli.operators import supporting
from kittycorner.cli.operators.backups import backup, restore
from kittycorner.cli.operators.inspecting import audit, export, follow, rooms, tables, usage
from kittycorner.cli.operators.repairing import rebuild, retry, set_aside, verify


def register(app: typer.Typer) -> None:
    looking = (rooms, tables, follow, export, usage, audit)
    for command in (*looking, *supporting.COMMANDS, verify, rebuild, set_aside, retry, backup, restore):
        app.command()(command)
