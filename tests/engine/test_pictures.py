from math import cos, dist, pi, sin
from xml.etree import ElementTree

import pytest

from kittycorner_engine import VARIANTS, board_text, drawing, position_svg
from tests.engine.games import FLAT_VARIANTS, given, random_position

every_board = pytest.mark.parametrize("variant_id", ["duo", "trigon", "trigon_3", "nexos", "gembloq_3", "callisto"])


def centred(plan, orientation, move=lambda u, v: (u, v)):
    """The middles of an orientation's cells on screen, about their own middle."""
    middles = []
    for dx, dy, kind in orientation.cells:
        u, v = (sum(values) / len(values) for values in zip(*plan.shapes[kind], strict=True))
        middles.append(move(dx * plan.step_x + u, dy * plan.step_y + v))
    mean_u, mean_v = (sum(values) / len(values) for values in zip(*middles, strict=True))
    return [(u - mean_u, v - mean_v) for u, v in middles]


def coincide(these, those):
    return all(any(dist(this, that) < 1e-6 for that in those) for this in these)


@every_board
def test_turn_is_one_step_clockwise_and_flip_is_left_to_right(variant_id):
    plan = drawing(VARIANTS[variant_id])
    steps = 6 if variant_id.startswith("trigon") else 4
    c, s = cos(2 * pi / steps), sin(2 * pi / steps)
    for piece in plan.pieces:
        ways = piece.orientations
        for index, way in enumerate(ways):
            assert way.cells[0][:2] == (0, 0)
            assert coincide(
                centred(plan, way, lambda u, v: (u * c + v * s, v * c - u * s)), centred(plan, ways[way.turn])
            )
            assert coincide(centred(plan, way, lambda u, v: (-u, v)), centred(plan, ways[way.flip]))
            assert ways[way.flip].flip == index
            turned = index
            for _ in range(steps):
                turned = ways[turned].turn
            assert turned == index


@every_board
def test_the_board_just_fills_the_drawing(variant_id):
    plan = drawing(VARIANTS[variant_id])
    us, vs = zip(*(corner for cell in plan.cells for corner in plan.outline(cell)), strict=True)
    assert (min(us), min(vs), max(us), max(vs)) == pytest.approx((0, 0, plan.width, plan.height), abs=1e-6)


def test_pieces_lie_flat_in_the_tray():
    for piece in drawing(VARIANTS["classic"]).pieces:
        columns, rows, _ = map(set, zip(*piece.orientations[0].cells, strict=True))
        assert len(columns) >= len(rows)


@pytest.mark.parametrize("variant", FLAT_VARIANTS.values(), ids=FLAT_VARIANTS)
@pytest.mark.parametrize("length", [0, 9, 30])
def test_legal_handles_expand_to_the_legal_moves(variant, length):
    position, plan = random_position(variant, seed=length, length=length), drawing(variant)
    names = {(cell.x, cell.y, cell.kind): cell.name for cell in plan.cells}
    pieces = {piece.name: piece for piece in plan.pieces}
    moves = []
    for name, by_orientation in position.legal_handles(2).items():
        assert any(by_orientation)
        for orientation, handles in zip(pieces[name].orientations, by_orientation, strict=True):
            for handle in (plan.cells[index] for index in handles):
                moves.append(tuple(names[handle.x + dx, handle.y + dy, kind] for dx, dy, kind in orientation.cells))
    assert sorted(moves) == sorted(position.legal_moves(2))


def test_text_shows_pieces_starts_and_coordinates():
    lines = board_text(given("duo", (1, "e10 f10"))).splitlines()
    assert lines[4] == "10 . . . . P P . . . . . . . ."
    assert lines[9] == " 5 . . . . . . . . . + . . . ."
    assert lines[-1] == "   a b c d e f g h i j k l m n"


@pytest.mark.parametrize("variant", FLAT_VARIANTS.values(), ids=FLAT_VARIANTS)
def test_text_and_svg_show_every_piece(variant):
    position = random_position(variant, seed=1, length=7)
    assert sum(map(str.isupper, board_text(position))) == sum(len(move.cells) for move in position.moves)
    outlines = [part for part in ElementTree.fromstring(position_svg(position)) if part.get("fill") == "none"]
    assert len(outlines) == 7
