"""The facts that the explorer shows."""

import pytest

from kittycorner.gateway.api.learning.piece_facts import facts_of
from kittycorner_engine import VARIANTS
from kittycorner_engine.geometry.grids import Squares
from kittycorner_engine.geometry.names import points_in
from kittycorner_engine.teaching.figure import Figure, Motion
from tests.learning import solver


def facts(variant, name):
    return next(piece for piece in facts_of(VARIANTS[variant]) if piece.name == name)


def squares(sketch):
    return Figure.of(Squares(), points_in(sketch))


@pytest.mark.parametrize(
    ("variant", "name", "area", "perimeter", "corners", "mirror_lines", "turning_order", "orientations"),
    [
        ("classic", "1", 1, 4, (4, 0), [0, 45, 90, 135], 4, 1),
        ("classic", "I5", 5, 12, (4, 0), [0, 90], 2, 2),
        ("classic", "P", 5, 10, (5, 1), [], 1, 8),
        ("classic", "U", 5, 12, (6, 2), [0], 1, 4),
        ("classic", "V5", 5, 12, (5, 1), [45], 1, 4),
        ("classic", "W", 5, 12, (7, 3), [135], 1, 4),
        ("classic", "X", 5, 12, (8, 4), [0, 45, 90, 135], 4, 1),
        ("classic", "Z5", 5, 12, (6, 2), [], 2, 4),
        ("trigon", "1", 1, 3, (3, 0), [0, 60, 120], 3, 2),
        ("trigon", "O", 6, 6, (6, 0), [0, 30, 60, 90, 120, 150], 6, 1),
        ("trigon", "I4", 4, 6, (4, 0), [], 2, 6),
        ("gembloq", "O", 4, 8, (4, 0), [0, 45, 90, 135], 4, 1),
        ("gembloq", "1.5", 1.5, 5.41, (4, 0), [], 1, 8),
        ("nexos", "X", 4, None, (0, 0), [0, 45, 90, 135], 4, 1),
        ("nexos", "Z3", 3, None, (0, 0), [], 2, 4),
    ],
)
def test_a_flat_piece(variant, name, area, perimeter, corners, mirror_lines, turning_order, orientations):
    piece = facts(variant, name)
    assert (piece.area, piece.perimeter) == (area, perimeter)
    assert (len(piece.outer_corners), len(piece.inner_corners)) == corners
    assert (piece.mirror_lines, piece.turning_order, len(piece.orientations)) == (
        mirror_lines,
        turning_order,
        orientations,
    )


@pytest.mark.parametrize(
    ("name", "surface", "corners", "mirror_planes", "turning_order"),
    [("I2", 10, 8, 5, 8), ("O", 16, 8, 5, 8), ("L", 18, 12, 1, 1), ("tripod", 18, 17, 3, 3), ("screwA", 18, 15, 0, 2)],
)
def test_a_solid_piece(name, surface, corners, mirror_planes, turning_order):
    piece = facts("3d_tower_2", name)
    assert (piece.surface, piece.corners, piece.mirror_planes, piece.turning_order) == (
        surface,
        corners,
        mirror_planes,
        turning_order,
    )


@pytest.mark.parametrize(("variant", "motions"), [("classic", 8), ("trigon", 12), ("gembloq", 8), ("nexos", 8)])
def test_every_flat_pieces_symmetries_agree_with_the_ways_that_the_game_lets_it_lie(variant, motions):
    for piece, found in zip(VARIANTS[variant].pieces, facts_of(VARIANTS[variant]), strict=True):
        assert len(found.orientations) == len(piece.orientations), piece.name
        assert (found.turning_order + len(found.mirror_lines)) * len(piece.orientations) == motions, piece.name
        ends = [end for _, end in found.outline]
        assert [start for start, _ in found.outline] == ends[-1:] + ends[:-1], piece.name


def test_every_solid_pieces_turns_agree_with_its_orientations():
    assert {piece.turning_order * len(piece.orientations) for piece in facts_of(VARIANTS["3d_wall_2"])} == {24}


def test_every_hexominos_perimeter_and_symmetry_agree_with_a_plain_count():
    for shape in solver.every_shape(6):
        figure = Figure.of(Squares(), shape)
        assert figure.perimeter == solver.perimeter(shape)
        assert figure.turning_order == solver.turns(shape).count(shape)
        assert len(figure.mirror_lines) == solver.mirrored(shape).count(shape)
        assert len(figure.outer_corners) - len(figure.inner_corners) == 4


def test_the_motion_between_two_figures_is_the_simplest():
    ell = squares("a1-c1 a2")
    assert ell.motion_onto(squares("c4-e4 c5")) == Motion()
    assert ell.motion_onto(squares("a1 a2 a3-b3")) == Motion(degrees=90)
    assert ell.motion_onto(squares("a1-c1 c2")) == Motion(flipped=True)
    assert ell.motion_onto(squares("a1-c1 b2")) is None
    assert not squares("a1 b2").is_joined
