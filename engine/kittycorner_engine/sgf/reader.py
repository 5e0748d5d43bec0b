"""Reads game files. Older and untidy spellings are rewritten here, so that nothing else has to know them."""

from kittycorner_engine.sgf import notation
from kittycorner_engine.sgf.decoding import decode
from kittycorner_engine.sgf.errors import GameFileError, quoted
from kittycorner_engine.sgf.game import Game
from kittycorner_engine.sgf.parser import parse
from kittycorner_engine.sgf.tree import Node, Properties
from kittycorner_engine.variant import Variant


def read_games(data: bytes | str) -> list[Game]:
    """Every game in a file: at least one. Raises GameFileError. Moves are judged later, when they are replayed."""
    games = []
    for root in parse(decode(data)):
        variant = _variant_of(root)
        root.properties["GM"] = [variant.file_name]
        # CA describes bytes, and these are text by now.
        root.properties.pop("CA", None)
        for node in root.walk():
            node.properties = _tidied(variant, node)
        games.append(Game(variant, root))
    return games


def _variant_of(root: Node) -> Variant:
    name = root.value("GM")
    if name is None:
        raise GameFileError("unknown_game", "the file does not say which game it is: GM is missing", root.line)
    if notation.variant_named(name) is None:
        raise GameFileError("unknown_game", f"unknown game {quoted(name)}", root.line)
    marks = [mark.strip() for mark in root.properties.get(notation.ABSENT, [])]
    colours = tuple(int(mark) if mark in {"1", "2", "3", "4"} else 0 for mark in marks)
    variant = notation.variant_named(name, colours)
    if variant is None:
        reason = f"{quoted(name)} cannot be played without colour {quoted(','.join(marks))}"
        raise GameFileError("unknown_game", reason, root.line)
    return variant


def _tidied(variant: Variant, node: Node) -> Properties:
    if len(notation.MOVE_PROPERTIES.intersection(node.properties)) > 1:
        raise GameFileError("bad_syntax", "two moves in one node: a ';' is missing between them", node.line)
    tidy: Properties = {}
    for name, values in node.properties.items():
        if name in notation.MOVE_PROPERTIES:
            mark = _mark(variant, node, name)
            move = _canonical(variant, ",".join(values))
            # Other programs write a missed turn like this, and Pentobi would refuse it.
            if move.lower() not in {"", "pass"}:
                tidy[mark] = [move]
        elif name in notation.SETUP_PROPERTIES:
            key = name if name == "AE" else "A" + _mark(variant, node, str(notation.SETUP_COLOURS[name]))
            if pieces := [piece for value in values if (piece := _canonical(variant, value))]:
                tidy.setdefault(key, []).extend(pieces)
        elif name == "PL":
            tidy[name] = [_mark(variant, node, values[0].strip().upper())]
        else:
            tidy[name] = values
    return tidy


def _mark(variant: Variant, node: Node, mark: str) -> str:
    colour = notation.colour_marked(variant, mark)
    if colour is None:
        raise GameFileError("no_colour", f"this game of {variant.file_name} has no colour {quoted(mark)}", node.line)
    return notation.colour_mark(variant, colour)


def _canonical(variant: Variant, piece: str) -> str:
    """Bad and repeated cells are kept as they are, to be reported with their move's number."""
    names = notation.cells_in(piece)
    try:
        cells = variant.board.normalise(names)
    except ValueError:
        cells = ()
    return ",".join(cells if len(cells) == len(names) else names)
