from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kittycorner_engine import VARIANTS, Position
from tests.engine import naive
from tests.engine.games import FLAT_VARIANTS, random_position

every_variant = pytest.mark.parametrize("variant", FLAT_VARIANTS.values(), ids=FLAT_VARIANTS)
seeds = st.integers(0, 2**32)


def some_placements(position, rng, count):
    """Whole pieces anywhere, and the moves of every colour, which are the likeliest to break a later rule."""
    stamps = position.layout.placements.stamps
    anywhere = [rng.choice(list(stamp.placements.values())) for stamp in rng.choices(stamps, k=count)]
    colours = range(1, len(position.variant.colours) + 1)
    free_for_all = Position.start(position.variant)
    nearby = [cells for colour in colours for at in (position, free_for_all) for cells in at.legal_moves(colour)]
    return anywhere + rng.choices(nearby, k=count)


@every_variant
@settings(max_examples=4, deadline=None)
@given(seed=seeds, length=st.integers(0, 70), reserve_starts=st.booleans(), turn=st.integers(0, 11))
def test_legal_moves_and_touch_points(variant, seed, length, reserve_starts, turn):
    position = random_position(variant, seed, length, reserve_starts, missed_turns=0.4)
    colour = turn % len(variant.colours) + 1
    judge = naive.Judge(variant, position.moves, colour, reserve_starts)
    expected = judge.legal_moves()

    moves = position.legal_moves(colour)
    assert set(map(frozenset, moves)) == expected
    assert len(moves) == len(expected)
    assert all(cells == variant.board.normalise(cells) for cells in moves)
    assert position.can_move(colour) == bool(expected)
    in_contact = [cells for cells in expected if judge.game != "callisto" or len(cells) > 1]
    assert set(position.touch_points(colour)) == set().union(*in_contact) & judge.contacts()


@every_variant
@settings(max_examples=8, deadline=None)
@given(seed=seeds, length=st.integers(0, 6) | st.integers(0, 70), reserve_starts=st.booleans())
def test_fault_codes_and_points(variant, seed, length, reserve_starts):
    position, rng = random_position(variant, seed, length, reserve_starts, missed_turns=0.4), Random(seed)
    tries = some_placements(position, rng, 30)
    tries += [(*cells[1:], rng.choice([*variant.board.cells, *cells, "a99"])) for cells in tries[::3]]
    for colour in range(1, len(variant.colours) + 1):
        judge = naive.Judge(variant, position.moves, colour, reserve_starts)
        assert position.points(colour) == judge.points()
        for cells in tries:
            fault = position.fault(colour, cells)
            assert (fault and fault.code) == judge.fault(cells)
            assert fault is None or (fault.reason and set(fault.cells) <= set(variant.board.cells))


@pytest.mark.parametrize("variant_id", ["duo", "junior", "nexos", "gembloq_2"])
@settings(max_examples=4, deadline=None)
@given(seed=seeds, withdrawn=st.booleans())
def test_a_colour_that_plays_alone_keeps_off_the_starts_of_those_who_have_not_left(variant_id, seed, withdrawn):
    variant, rng = VARIANTS[variant_id], Random(seed)
    position = Position.start(variant, reserve_starts=True)
    if withdrawn:
        position = position.withdraw(2)
    target = set(variant.starts(2))
    while moves := position.legal_moves(1):
        judge = naive.Judge(variant, position.moves, 1, True, position.withdrawn)
        unreserved = position.withdraw(2).legal_moves(1)
        over_start = [cells for cells in unreserved if target.intersection(cells)]
        for cells in over_start[:10]:
            fault = position.fault(1, cells)
            assert (fault and fault.code) == judge.fault(cells) == (None if withdrawn else "start_reserved")
        assert set(moves) == set(unreserved) - set([] if withdrawn else over_start)
        position = position.play(1, rng.choice(moves))


@pytest.mark.parametrize("variant_id", ["classic", "junior", "trigon", "nexos", "gembloq", "callisto"])
@pytest.mark.parametrize("last", [0, 1], ids=["smallest last", "another last"])
def test_points_for_placing_every_piece(variant_id, last):
    variant = VARIANTS[variant_id]
    position = Position.start(variant)
    hand = [index for index, piece in enumerate(variant.pieces) for _ in range(piece.count)]
    hand.remove(last)
    for piece in [*reversed(hand), last]:
        assert position.bonus(1) == 0
        taken = {name for move in position.moves for name in move.cells}
        stamp = next(stamp for stamp in position.layout.placements.stamps if stamp.piece == piece)
        position = position.place(1, next(filter(taken.isdisjoint, stamp.placements.values())))
    assert position.pieces_left(1) == ()
    assert not position.can_move(1)
    assert position.points(1) == naive.Judge(variant, position.moves, 1).points()
    assert isinstance(position.points(1), float if variant_id == "gembloq" else int)
