"""The operators' commands. Each imports its work only when it runs, so that all start quickly."""

import typer

from kittycorner.cli.operators.backups import backup, restore
from kittycorner.cli.operators.inspecting import export, follow, rooms, tables
from kittycorner.cli.operators.repairing import erase_names, rebuild, retry, set_aside, verify


def register(app: typer.Typer) -> None:
    for command in (rooms, tables, follow, export, verify, rebuild, set_aside, retry, erase_names, backup, restore):
        app.command()(command)
