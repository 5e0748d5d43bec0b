"""A table's game as a .blksgf file."""

from collections.abc import Mapping

from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.table.game_info import game_info
from kittycorner.domain.table.state import Table
from kittycorner_engine.sgf import Game, Node, notation, write
from kittycorner_engine.sgf.writer import move_node


def game_file(table: Table, names: Mapping[str, str]) -> str:
    variant = table.position.variant
    node = root = _set_up(table)
    for name_property, seat in zip(notation.name_properties(variant), table.seats, strict=True):
        if name := _computer(seat) if seat.computer else names.get(seat.player):
            root.properties[name_property] = [name]
    root.properties |= game_info(table)
    for move in table.position.moves[len(table.terms.setup) :]:
        node.children.append(move_node(variant, move))
        node = node.children[0]
    return write(Game(variant, root))


def _set_up(table: Table) -> Node:
    variant, terms, root = table.position.variant, table.terms, Node()
    for piece in table.position.moves[: len(terms.setup)]:
        root.properties.setdefault(f"A{notation.colour_mark(variant, piece.colour)}", []).append(",".join(piece.cells))
    if terms.setup or terms.first_colour != 1:
        root.properties["PL"] = [notation.colour_mark(variant, terms.first_colour)]
    return root


def _computer(seat: Seat) -> str:
    return "Computer" if seat.level is None else f"Computer, level {seat.level}"
