"""Splits lines into commands and frames the answers."""

import re
from collections.abc import Callable, Iterable
from importlib import metadata
from inspect import signature
from random import Random
from typing import TextIO

from kittycorner_engine.gtp.session import CommandFailed, Player, Session
from kittycorner_engine.search.greedy import choose_move
from kittycorner_engine.sgf.errors import quoted
from kittycorner_engine.variant import Variant

Command = Callable[..., str | None]

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufeff]")
_WORD = re.compile(r'#.*|"([^"]*+)"|(\S+)', re.DOTALL)


def serve(
    variant: Variant, lines_in: Iterable[str], out: TextIO, *, seed: int | None, player: Player = choose_move
) -> None:
    """Answer commands until `quit` or the end of the input. Each answer is flushed."""
    commands = _commands(Session(variant, player, Random(seed)))
    for line in lines_in:
        words = [word for found in _WORD.findall(_CONTROLS.sub("", line)) if (word := "".join(found))]
        if not words:
            continue
        number = words.pop(0) if words[0].isascii() and words[0].isdigit() else ""
        name, *arguments = words or [""]
        try:
            status, answer = "=", _run(commands, name, arguments)
        except CommandFailed as failure:
            status, answer = "?", str(failure)
        out.write(f"{status}{number} {answer}\n\n")
        out.flush()
        if (name, status) == ("quit", "="):
            return


def _commands(session: Session) -> dict[str, Command]:
    commands: dict[str, Command] = {
        "all_legal": session.all_legal,
        "clear_board": session.clear_board,
        "cputime": session.cputime,
        "final_score": session.final_score,
        "genmove": session.genmove,
        "known_command": lambda command: str(command in commands).lower(),
        "list_commands": lambda: "\n".join(commands),
        "loadsgf": session.loadsgf,
        "name": lambda: "Kittycorner",
        "play": session.play,
        "protocol_version": lambda: "2",
        "quit": lambda: None,
        "reg_genmove": session.reg_genmove,
        "savesgf": session.savesgf,
        "set_game": session.set_game,
        "set_random_seed": session.set_random_seed,
        "showboard": session.showboard,
        "time_left": session.time_left,
        "time_settings": session.time_settings,
        "undo": session.undo,
        "version": _version,
    }
    return commands


def _run(commands: dict[str, Command], name: str, arguments: list[str]) -> str:
    if name not in commands:
        raise CommandFailed(f"unknown command {quoted(name)}")
    try:
        signature(commands[name]).bind(*arguments)
    except TypeError as mismatch:
        raise CommandFailed(f"{name}: {mismatch}") from None
    return commands[name](*arguments) or ""


def _version() -> str:
    try:
        return metadata.version("kittycorner")
    except metadata.PackageNotFoundError:
        return ""
