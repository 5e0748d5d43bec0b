"""One game from a file, and the positions along its lines of play."""

from collections.abc import Iterable
from dataclasses import dataclass

from kittycorner_engine.position import Move, Position
from kittycorner_engine.rules.faults import IllegalMove
from kittycorner_engine.sgf import notation
from kittycorner_engine.sgf.errors import MAX_SETUPS, GameFileError, quoted
from kittycorner_engine.sgf.tree import Node
from kittycorner_engine.variant import Variant


@dataclass(frozen=True)
class Game:
    variant: Variant
    root: Node

    @property
    def names(self) -> dict[int, str]:
        """The players' names by seat, where the file has them."""
        names = map(self.root.value, notation.name_properties(self.variant))
        return {seat: name for seat, name in enumerate(names) if name}

    def move_in(self, node: Node) -> Move | None:
        """A node's move, not yet judged."""
        for name, values in node.properties.items():
            if colour := notation.colour_marked(self.variant, name):
                return Move(colour, tuple(notation.cells_in(",".join(values))))
        return None

    def main_moves(self) -> list[Move]:
        """The moves of the main line, without set-up pieces and not yet judged."""
        return [move for node in self.root.main_line() if (move := self.move_in(node))]

    def main_line(self) -> list[Position]:
        """The position before any move, set-up included, and then after each move. Raises GameFileError."""
        return self.replay(self.root.main_line())

    def replay(self, path: Iterable[Node]) -> list[Position]:
        """Like `main_line`, for any path down from the root. Set-up changes the latest position, and adds none."""
        positions = [Position.start(self.variant)]
        setups = 0
        for node in path:
            if notation.SETUP_PROPERTIES.intersection(node.properties):
                setups += 1
                if setups > MAX_SETUPS:
                    raise GameFileError("over_limit", f"too many set-up nodes: the limit is {MAX_SETUPS}", node.line)
                positions[-1] = _set_up(positions[-1], node)
            if colour := notation.colour_marked(self.variant, node.value("PL") or ""):
                positions[-1] = positions[-1].with_turn(colour)
            if move := self.move_in(node):
                try:
                    positions.append(positions[-1].trade_start(move.colour, move.cells).play(move.colour, move.cells))
                except IllegalMove as refusal:
                    reason = f"{_describe(self.variant, move)} is illegal: {refusal}"
                    raise GameFileError(refusal.fault.code, reason, node.line, len(positions)) from None
        return positions


def _set_up(before: Position, node: Node) -> Position:
    variant = before.variant
    pieces = list(before.moves)
    for name, colour in notation.SETUP_COLOURS.items():
        pieces.extend(Move(colour, tuple(notation.cells_in(value))) for value in node.properties.get(name, ()))
    removed = {tuple(notation.cells_in(value)) for value in node.properties.get("AE", ())}
    if missing := removed - {piece.cells for piece in pieces}:
        raise _bad_set_up(node, f"set-up removes {quoted(','.join(min(missing)))}, but no piece is there")

    kept: list[Move] = []
    for piece in pieces:
        # Only the older piece goes, so that one node can give a piece's cells to another colour.
        if piece.cells in removed:
            removed.remove(piece.cells)
        else:
            kept.append(piece)
    position = Position.start(variant)
    for piece in kept:
        try:
            position = position.trade_start(piece.colour, piece.cells).place(piece.colour, piece.cells)
        except IllegalMove as refusal:
            raise _bad_set_up(node, f"cannot set up {_describe(variant, piece)}: {refusal}") from None
    if position.floating:
        raise _bad_set_up(node, f"set-up leaves nothing under the cube {position.floating[0]}")
    return position.as_set_up(_first_colour_behind(position))


def _bad_set_up(node: Node, reason: str) -> GameFileError:
    return GameFileError("bad_set_up", reason, node.line)


def _first_colour_behind(position: Position) -> int:
    """Whose turn a set-up position looks like, for when PL does not say."""
    counts = [len(territory.placed) for territory in position.layout.territories]
    return next((colour for colour, count in enumerate(counts, 1) if count < counts[0]), 1)


def _describe(variant: Variant, move: Move) -> str:
    return f"{variant.colours[move.colour - 1]}'s {quoted(','.join(move.cells))}"
