"""The game that a GTP conversation is about. Each public method is the command of the same name."""

import re
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Protocol, runtime_checkable

from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.gtp.clock import Clock, TimeSettings
from kittycorner_engine.pictures.text import board_text
from kittycorner_engine.position import Position
from kittycorner_engine.rules.faults import IllegalMove
from kittycorner_engine.sgf import MAX_BYTES, Game, GameFileError, Node, notation, read_games, write
from kittycorner_engine.sgf.errors import quoted
from kittycorner_engine.sgf.writer import move_node
from kittycorner_engine.variant import Variant
from kittycorner_engine.variants import VARIANTS

Player = Callable[[Position, int, Random], Cells | None]
"""Chooses a colour's move, or None if it has none."""


@runtime_checkable
class TimedPlayer(Protocol):
    """A player that can keep to a clock."""

    def within(self, seconds: float) -> Player: ...


class CommandFailed(Exception):
    """The command is refused, and nothing has changed."""


class Session:
    def __init__(self, variant: Variant, player: Player, rng: Random) -> None:
        self._player = player
        self._rng = rng
        self._time_settings: TimeSettings | None = None
        self._clocks: dict[int, Clock] = {}
        self._start(variant)

    def set_game(self, name: str, *more: str) -> None:
        name = " ".join([name, *more])
        variant = notation.variant_named(name) or VARIANTS.get(name)
        if variant is None:
            raise CommandFailed(f"unknown game {quoted(name)}")
        self._start(variant)

    def clear_board(self) -> None:
        self._start(self._position.variant)

    def play(self, colour: str, move: str, *more: str) -> None:
        self._play(self._colour(colour), tuple(notation.cells_in(" ".join([move, *more]))))

    def undo(self) -> None:
        played = _move_indexes(self._path)
        if not played:
            raise CommandFailed("cannot undo: no move has been played")
        self._follow(self._position.variant, _before(self._path, played[-1]))

    def genmove(self, colour: str) -> str:
        started, move = time.monotonic(), self.reg_genmove(colour)
        if clock := self._clock_of(number := self._colour(colour)):
            self._clocks[number] = clock.after_move(time.monotonic() - started)
        if move != "pass":
            self.play(colour, move)
        return move

    def reg_genmove(self, colour: str) -> str:
        player, number = self._player, self._colour(colour)
        if (clock := self._clock_of(number)) and isinstance(player, TimedPlayer):
            player = player.within(clock.budget(len(self._position.pieces_left(number))))
        return ",".join(player(self._position, number, self._rng) or ["pass"])

    def time_settings(self, main: str, period: str, moves: str) -> None:
        self._time_settings = TimeSettings(_seconds(main), _seconds(period), _whole_number(moves, least=0))
        self._clocks.clear()

    def time_left(self, colour: str, seconds: str, moves: str) -> None:
        settings = self._time_settings or TimeSettings(0, 0, 0)
        self._clocks[self._colour(colour)] = Clock(settings, _seconds(seconds), _whole_number(moves, least=0))

    def all_legal(self, colour: str) -> str:
        return "\n".join(",".join(cells) for cells in self._position.legal_moves(self._colour(colour)))

    def final_score(self) -> str:
        position, variant = self._position, self._position.variant
        if len(variant.colours_by_seat) > 2:
            return " ".join(f"{position.points(colour):g}" for colour in range(1, len(variant.colours) + 1))
        lead = position.seat_points(0) - position.seat_points(1)
        return f"{'B' if lead > 0 else 'W'}+{abs(lead):g}" if lead else "0"

    def showboard(self) -> str:
        return "\n" + board_text(self._position)

    def cputime(self) -> str:
        return f"{time.process_time():.3f}"

    def set_random_seed(self, seed: str) -> None:
        self._rng.seed(_whole_number(seed, least=0))

    def loadsgf(self, file: str, before_move: str | None = None) -> None:
        try:
            with Path(file).open("rb") as stream:
                game, *others = read_games(stream.read(MAX_BYTES + 1))
        except (OSError, GameFileError) as error:
            raise CommandFailed(f"cannot load {quoted(file)}: {getattr(error, 'strerror', error)}") from None
        if others:
            raise CommandFailed(f"cannot load {quoted(file)}: it holds {len(others) + 1} games, and loadsgf takes one")
        path = list(game.root.main_line())
        played = _move_indexes(path)
        if before_move and (number := _whole_number(before_move, least=1)) <= len(played):
            path = _before(path, played[number - 1])
        self._follow(game.variant, path)

    def savesgf(self, file: str) -> None:
        line = [Node(node.properties) for node in self._path]
        for parent, child in pairwise(line):
            parent.children.append(child)
        try:
            Path(file).write_bytes(write(Game(self._position.variant, line[0])).encode())
        except OSError as error:
            raise CommandFailed(f"cannot save {quoted(file)}: {error.strerror}") from None

    def _start(self, variant: Variant) -> None:
        self._follow(variant, [Node()])
        self._clocks.clear()

    def _clock_of(self, colour: int) -> Clock | None:
        settings = self._time_settings
        if settings and settings.unlimited:
            return None
        return self._clocks.get(colour) or (Clock(settings, settings.main) if settings else None)

    def _follow(self, variant: Variant, path: list[Node]) -> None:
        try:
            self._position = Game(variant, path[0]).replay(path)[-1]
        except GameFileError as error:
            raise CommandFailed(str(error)) from None
        self._path = path

    def _play(self, colour: int, cells: Cells) -> None:
        try:
            self._position = self._position.play(colour, cells)
        except IllegalMove as refusal:
            raise CommandFailed(f"illegal move: {refusal}") from None
        self._path.append(move_node(self._position.variant, self._position.moves[-1]))

    def _colour(self, word: str) -> int:
        variant = self._position.variant
        mark = {"BLACK": "B", "WHITE": "W"}.get(word.upper(), word.upper())
        colour = notation.colour_marked(variant, mark)
        if colour is None:
            raise CommandFailed(f"{variant.file_name} has no colour {quoted(word)}")
        return colour


def _move_indexes(path: list[Node]) -> list[int]:
    return [index for index, node in enumerate(path) if notation.MOVE_PROPERTIES.intersection(node.properties)]


def _before(path: list[Node], index: int) -> list[Node]:
    """The path up to one node's move. A node that is the root, or holds set-up, stays without its move."""
    rest = {name: values for name, values in path[index].properties.items() if name not in notation.MOVE_PROPERTIES}
    stays = index == 0 or notation.SETUP_PROPERTIES.intersection(rest)
    return [*path[:index], Node(rest)] if stays else path[:index]


def _seconds(word: str) -> float:
    """The protocol has whole seconds, but some controllers send fractions."""
    if not re.fullmatch(r"[0-9]{1,10}(\.[0-9]*)?", word):
        raise CommandFailed(f"expected a number of seconds, but found {quoted(word)}")
    return float(word)


def _whole_number(word: str, least: int) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 20 and int(word) >= least):
        raise CommandFailed(f"expected a whole number from {least} up, but found {quoted(word)}")
    return int(word)
