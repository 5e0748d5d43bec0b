"""Checks that one move is legal."""

from collections.abc import Iterable

from kittycorner_engine.geometry.board import Board, bits_in
from kittycorner_engine.layout import Layout
from kittycorner_engine.rules.conditions import Avoid
from kittycorner_engine.rules.faults import Fault, IllegalMove
from kittycorner_engine.stamps import Stamp


def identify(layout: Layout, colour: int, cells: Iterable[str]) -> tuple[Stamp, int]:
    """The stamp and handle that these cells stand for. Raises IllegalMove unless a piece in hand fits on them."""
    board, own = layout.variant.board, layout.territory(colour)
    names = tuple(cells)
    try:
        mask = sum(map(board.masks.__getitem__, names))
    except KeyError:
        mask = 0
    if mask.bit_count() != len(names):
        mask = _mask_however_spelt(board, names)
    placement = layout.placements.find(mask)
    if placement is None:
        raise _refusal(board, "not_a_piece", mask)
    if own.used_up >> placement[0].piece & 1:
        raise _refusal(board, "piece_used", mask)
    if mask & layout.taken:
        raise _refusal(board, "occupied", mask & layout.taken)
    return placement


def check_contact(layout: Layout, colour: int, stamp: Stamp, handle: int) -> None:
    """Raises IllegalMove for the first condition that the placement breaks."""
    variant, footprint, known = layout.variant, stamp.footprint << handle, layout.move_sets.get(colour)
    if known and known.taken == layout.taken and known.demands[stamp.is_free].are_met_by(footprint, known.taken):
        return
    for condition in layout.conditions(colour, stamp.is_free):
        covered = footprint & condition.points
        if isinstance(condition, Avoid):
            if covered:
                causes = _bordering(variant.board, covered) & condition.because_of
                raise _refusal(variant.board, condition.code, covered | causes)
        elif not covered:
            raise _refusal(variant.board, condition.code, condition.missed or footprint)


def _mask_however_spelt(board: Board, names: tuple[str, ...]) -> int:
    bits = {board.bit_of(name) for name in names}
    mask = sum(1 << bit for bit in bits if bit is not None)
    if None in bits:
        raise _refusal(board, "off_board", mask)
    if len(bits) != len(names):
        raise _refusal(board, "not_a_piece", mask)
    return mask


def _bordering(board: Board, mask: int) -> int:
    """The cells beside these cells, or meeting at these points between cells."""
    points = {point for bit in bits_in(mask) for point in board.grid.cells_beside(board.point_at(bit))}
    return sum(1 << board.bit_at(point) for point in points if min(point) >= 0)


def _refusal(board: Board, code: str, mask: int) -> IllegalMove:
    return IllegalMove(Fault(code, board.cells_in(mask)))
