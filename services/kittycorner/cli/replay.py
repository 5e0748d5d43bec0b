"""`kittycorner replay`."""

import json
from pathlib import Path

from rich.console import Console
from rich.text import Text

from kittycorner.cli.replay_sources import ReplayedGame, read_replay
from kittycorner.runtime.failure import Failure, printable
from kittycorner_engine import Position, board_text, position_svg

_STYLES = {
    "blue": "bright_white on blue",
    "yellow": "black on bright_yellow",
    "red": "bright_white on red",
    "green": "black on green",
    "purple": "bright_white on purple",
    "orange": "black on dark_orange",
}


def show_replay(
    source: str, data: Path | None, at: int | None, game: int | None, svg: Path | None, as_json: bool
) -> None:
    replay = read_replay(source, data, game)
    count = len(replay.moves)
    if at is None:
        at = count
    if at > count:
        raise Failure(f"--at {at} is past the end: the game has {count} moves.")
    position = replay.positions[at]
    finished = replay.finished and at == count
    if svg:
        try:
            svg.write_text(position_svg(position), encoding="utf-8")
        except OSError as error:
            raise Failure(f"Can't write {svg}: {error.strerror}.") from None
    if as_json:
        moves = [{"colour": move.colour, "cells": move.cells} for move in replay.moves[:at]]
        points = [position.points(colour) for colour in range(1, len(position.variant.colours) + 1)]
        shown = {"variant": position.variant.id, "moves": moves, "points": points, "finished": finished}
        print(json.dumps(shown | ({"rulings": replay.rulings} if replay.rulings else {})))
    else:
        _draw(replay, position, f"move {at} of {count}" + (", finished" if finished else ""))


def _draw(replay: ReplayedGame, position: Position, progress: str) -> None:
    variant = position.variant
    console = Console(highlight=False, soft_wrap=True)
    console.print(Text(f"{variant.id}: {progress}\n", "bold"))
    board = Text(board_text(position))
    for shown in variant.colours:
        board.highlight_regex(f"{shown[0].upper()} ?", _STYLES[shown])
    console.print(board, "\n")
    owners = {colour: seat for seat, colours in enumerate(variant.colours_by_seat) for colour in colours}
    for colour, shown in enumerate(variant.colours, start=1):
        name = printable(replay.names.get(owners.get(colour, -1), ""))
        # A terminal or a pipe on Windows may have no way to write every name.
        name = name.encode(console.encoding, errors="replace").decode(console.encoding)
        line = f" {shown:<7}{position.points(colour):>6} points  {name}".rstrip()
        console.print(Text.assemble((f"{shown[0].upper()} ", _STYLES[shown]), line))
    for ruling in replay.rulings:
        console.print(ruling)
