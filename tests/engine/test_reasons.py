"""Each kind of reason where it holds and where it doesn't, and that what a child is told is so in every flat game."""

from random import Random
from typing import NamedTuple, get_args

import pytest

from kittycorner_engine import VARIANTS, IllegalMove, Position
from kittycorner_engine.reasons import ReasonCode, merits, why_better
from tests.engine.games import FLAT_VARIANTS, given, random_position


class Example(NamedTuple):
    """In Duo. Spaces part the pieces, and commas their cells."""

    purple: str
    orange: str
    colour: int
    better: str
    worse: str
    marks: str
    near_miss: str
    """The move most like the better one for which the reason doesn't hold."""

    def reasons(self, one: str, other: str):
        hands = enumerate((self.purple, self.orange), start=1)
        position = given(
            "duo", *((colour, piece.replace(",", " ")) for colour, hand in hands for piece in hand.split())
        )
        return {reason.code: reason for reason in why_better(position, self.colour, one.split(","), other.split(","))}


EXAMPLES = {
    "left_stuck": Example(
        purple="e9,e10,e11 c7,c8,d8,b9,c9 d4,d5,d6,e6,e7 f4,f5,g5 a1,b1,b2,c2,c3 g1,e2,f2,g2,e3 f8,g8,g9,g10 "
        "h11,h12,g13,h13,h14 a3,a4,a5,a6,b6 c11,b12,c12,d12,c13",
        orange="j5,k5,j6,k6,l6 h2,h3,i3,i4 h7,i7,i8,h9,i9 m7 k9,j10,k10,l10,l11 n11,m12,n12,n13 l3,l4,m4 "
        "k12,k13,j14,k14 i1,j1,k1",
        colour=2,
        better="m9,n9",
        worse="n2,n3",
        marks="m1,n1,m2,n2",
        near_miss="m1,m2",
    ),
    "shuts_out": Example(
        purple="d9,c10,d10,e10 a7,b7,a8,b8,c8 e4,d5,e5,c6,d6 b11,b12,a13,b13,c13 d1,c2,d2,e2,d3 f3 e8,f8 "
        "b3,a4,b4,a5 h1,g2,h2,i2,j2 k3,i4,j4,k4 a1,b1,a2",
        orange="i5,j5,j6 g6,g7,h7,i7,i8 j9,j10,i11,j11,j12 g9,g10,h10,g11 m6,k7,l7,m7,m8 l2,l3,l4,l5 "
        "k13,i14,j14,k14 e11,e12,f12,f13,f14 g3,h3,g4,h4 l12,m12,n12",
        colour=2,
        better="m1,n1,n2,n3,n4",
        worse="h12,h13",
        marks="m1,n1,n2",
        near_miss="n1,n2,n3,n4,n5",
    ),
    "last_place": Example(
        purple="e10,f10,g10,f11 h8,h9,i9,j9,j10 a11,b11,c11,d11,b12 d8,d9 k11,k12,l12,m12,k13 c13 g12,f13,g13,e14,f14",
        orange="j3,i4,j4,j5 g5,f6,g6,h6,i6 e4,c5,d5,e5,c6 m5,n5,k6,l6,m6 f3 g1,h1,g2,h2 n7,l8,m8,n8,n9",
        colour=1,
        better="b6,a7,b7,c7,b8",
        worse="a7,b7,c7,a8",
        marks="b6,a7,b7,c7,b8",
        near_miss="a6,a7,b7,c7,b8",
    ),
    "bigger_piece": Example(
        purple="e8,d9,e9,d10,e10",
        orange="",
        colour=2,
        better="h4,h5,i5,j5,i6",
        worse="i5,j5,j6",
        marks="h4,h5,i5,j5,i6",
        near_miss="h4,h5,i5,j5",
    ),
    "slips_through": Example(
        purple="d8,d9,d10,e10,f10 f7,f8,g8,g9 f4,g4,e5,f5,e6",
        orange="j3,j4,j5,k5,l5 i6,i7,j7,k7,l7 m8,n8,m9,n9,m10",
        colour=1,
        better="i3,i4,h5,i5,h6",
        worse="h2,h3,i3",
        marks="h2,m5,j6,k6,l6,m6,n6,m7",
        near_miss="i2,i3,i4,h5,i5",
    ),
    "blocks": Example(
        purple="e9,e10,e11",
        orange="j5,k5,j6,k6,l6",
        colour=1,
        better="g7,h7,i7,f8,g8",
        worse="c7,c8,d8",
        marks="i7",
        near_miss="f7,g7,h7,f8,g8",
    ),
    "walls_off": Example(
        purple="e8,f8,g8,e9,e10",
        orange="",
        colour=2,
        better="j5,h6,i6,j6",
        worse="j5",
        marks="h3,g4,h4,i4,g5,h5,i5",
        near_miss="h5,j5,h6,i6,j6",
    ),
    "closed_own_corners": Example(
        purple="d10,e10,f10,g10,f11 c11,b12,c12,b13,b14",
        orange="i5,j5,k5,k6,l6 i3,j3,k3,l3,l4",
        colour=1,
        better="b8,b9,c9",
        worse="d13,e13,f13,g13,d14",
        marks="e12,g12",
        near_miss="a9,b9,c9",
    ),
    "take_it_first": Example(
        purple="f9,e10,f10,e11,e12 d7,e7,f7,d8,d9 c4,c5,d5,b6,c6 e1,f1,e2,e3,e4 b10,c10,b11,b12,c12 h6,i6,h7,g8,h8 "
        "a1,a2,a3,a4,a5",
        orange="j5,k5,l5,m5,k6 j7,j8,i9,j9,k9 h10,g11,h11,g12,h12 i3,f4,g4,h4,i4 d11,d12,d13,e13,f13 "
        "l10,k11,l11,m11,m12 k1,l1,m1,j2,k2",
        colour=1,
        better="h1,i1,g2,h2,g3",
        worse="a8,a9",
        marks="h1,i1,g2,h2",
        near_miss="g2,g3",
    ),
    "towards_centre": Example(
        purple="e8,d9,e9,d10,e10",
        orange="",
        colour=2,
        better="j4,h5,i5,j5,k5",
        worse="k4,l4,j5,k5,l5",
        marks="g7,h7,g8,h8",
        near_miss="i4,j4,i5,j5,k5",
    ),
    "more_room": Example(
        purple="e8,d9,e9,d10,e10",
        orange="",
        colour=2,
        better="j4,h5,i5,j5,k5",
        worse="k4,l4,j5,k5,l5",
        marks="f1,g1,e2,f2,d3,e3,k3,l3,c4,d4,m4,d5,e5,m5,c6,d6,l6,d7,e7,f8,f9,g9,k9,g10,l10",
        near_miss="g5,h5,i5,j5,k5",
    ),
    "more_corners": Example(
        purple="c8,d8,d9,e9,e10",
        orange="",
        colour=2,
        better="k3,l3,j4,k4,j5",
        worse="j5,k5,l5",
        marks="j2,m2,i3,m4,l5,i6,k6",
        near_miss="j3,k3,j4,k4,j5",
    ),
}


@pytest.mark.parametrize("code", get_args(ReasonCode))
def test_a_reason_holds_for_its_move_and_not_for_a_near_miss_or_the_other_way_round(code):
    example = EXAMPLES[code]
    assert example.reasons(example.better, example.worse)[code].cells == tuple(example.marks.split(","))
    assert code not in example.reasons(example.near_miss, example.worse)
    assert code not in example.reasons(example.worse, example.better)
    assert example.reasons(example.better, example.better) == {}


def test_a_first_piece_is_not_praised_for_finding_its_only_place():
    start = Position.start(VARIANTS["classic"])
    assert "last_place" not in [reason.code for reason in merits(start, 1, ["a20", "b20", "c20", "a19", "b19"])]


def test_taking_a_start_that_all_share_blocks_nobody():
    start = Position.start(VARIANTS["trigon"])
    assert {reason.colour for reason in merits(start, 1, max(start.legal_moves(1), key=len))} == {1}


def test_an_illegal_move_and_blokus_3d_have_no_reasons():
    with pytest.raises(IllegalMove):
        why_better(given("duo"), 1, ["e10"], ["a1"])
    with pytest.raises(ValueError, match="isn't flat"):
        merits(given("3d_tower_2"), 1, [])


def in_reach(position, colour):
    """Callisto's single squares go anywhere, so they say nothing of where a colour can grow."""
    smallest = 2 if position.variant.game == "callisto" else 1
    return {cell for move in position.legal_moves(colour) if len(move) >= smallest for cell in move}


def is_true(reason, before, colour, move, other_move) -> bool:
    """What its sentence says, by the rules alone. With no other move, the other position is the one before."""
    good, other = before.play(colour, move), before.play(colour, other_move) if other_move else before
    marks, about = set(reason.cells), reason.colour
    corners_before, corners, other_corners = (set(one.touch_points(about)) for one in (before, good, other))
    if not marks or (about == colour) == (reason.code in ("shuts_out", "blocks", "walls_off", "take_it_first")):
        return False
    match reason.code:
        case "left_stuck":
            return not other.can_move(colour) and good.fault(colour, marks) is None
        case "shuts_out":
            return other.can_move(about) and not good.can_move(about)
        case "last_place":
            hand = good.pieces_left(colour)
            same = [one for one in before.legal_moves(colour) if before.play(colour, one).pieces_left(colour) == hand]
            return marks == set(move) and len(move) > len(other_move) and all(map(marks.intersection, same))
        case "bigger_piece":
            return marks == set(move) and len(move) > len(other_move)
        case "slips_through":
            return marks <= in_reach(good, colour) - in_reach(other, colour) - in_reach(before, colour)
        case "blocks":
            return marks <= (corners_before & other_corners) - corners
        case "walls_off":
            return marks <= in_reach(other, about) - in_reach(good, about) and not any(map(good.colour_at, marks))
        case "closed_own_corners":
            return marks <= (corners_before & corners) - other_corners and not any(map(other.colour_at, marks))
        case "take_it_first":
            theirs = {cell for one in before.legal_moves(about) for cell in one}
            return marks <= theirs & set(move) and theirs.isdisjoint(other_move) and not good.fault(colour, other_move)
        case "towards_centre":
            return steps_to(marks, good, colour) < steps_to(marks, other, colour)
        case "more_room":
            room, other_room = in_reach(good, colour), in_reach(other, colour)
            return marks <= room - other_room and len(room) > len(other_room)
        case "more_corners":
            return marks == corners - corners_before and len(corners) > len(other_corners)
    return False


def steps_to(cells, position, colour) -> float:
    """As the crow flies, from the colour's nearest cell to the middle of these."""
    board = position.variant.board

    def centre(names):
        corners = [complex(*at) for name in names for at in board.grid.outline(board.point_at(board.bit_of(name)))]
        return sum(corners) / len(corners)

    own = (cell for move in position.moves if move.colour == colour for cell in move.cells)
    return min(abs(centre([cell]) - centre(cells)) for cell in own)


@pytest.mark.parametrize(
    "id", [pytest.param(id, marks=() if id == "duo" else pytest.mark.slow) for id in FLAT_VARIANTS]
)
def test_every_reason_is_true_of_its_position(id):
    dice, found = Random(1), set()
    position = Position.start(VARIANTS[id])
    for number, played in enumerate(random_position(VARIANTS[id], seed=1).moves):
        colour, moves = played.colour, sorted(position.legal_moves(played.colour))
        if number % (len(position.variant.colours) - 1) == 0:
            move = max(dice.choices(moves, k=8), key=len)
            for reason in why_better(position, colour, move, played.cells):
                assert is_true(reason, position, colour, move, played.cells), (number, reason)
                found.add(reason.code)
            for reason in merits(position, colour, move):
                assert is_true(reason, position, colour, move, ()), (number, reason)
        position = position.play(colour, played.cells)
    assert len(found) >= 3
