"""The kernel has its own form of the rules, which has to agree with the engine's."""

from random import Random

import pytest

from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search.kernel.evaluation import new_workspace
from kittycorner_engine.search.kernel.mcts import SearchParams
from kittycorner_engine.search.player import choose_move, judge
from kittycorner_engine.search.rulebook import rulebook_of
from kittycorner_engine.search.search import Search
from kittycorner_engine.search.weights import weights_for
from tests.engine.games import FLAT_VARIANTS, given, random_position


def kernel_moves(position, colour):
    rulebook = rulebook_of(position.variant)
    tables, state = rulebook.tables_of(position), rulebook.state_of(position)
    weights = weights_for(position.variant)
    search = Search(tables, weights, new_workspace(tables, state, weights), SearchParams(), state, colour - 1, 1)
    return sorted(map(rulebook.move_index.cells_of, search.moves)) if search.colour == colour - 1 else []


def unruly_game(variant, rng):
    """Colours move in any order, starts are reserved, and one colour leaves."""
    position = Position.start(variant, reserve_starts=True)
    colours = range(1, len(variant.colours) + 1)
    leaves_at = rng.randrange(30)
    while not position.finished:
        colour = rng.choice(colours)
        yield position, colour
        if moves := position.legal_moves(colour):
            position = position.play(colour, rng.choice(moves))
        if len(position.moves) == leaves_at and not position.withdrawn:
            position = position.withdraw(rng.choice(colours))


@pytest.mark.parametrize("variant", FLAT_VARIANTS.values(), ids=FLAT_VARIANTS)
def test_the_kernel_lists_the_same_moves_as_the_engine(variant):
    for position, colour in unruly_game(variant, Random(variant.id)):
        assert kernel_moves(position, colour) == sorted(position.legal_moves(colour))


@pytest.mark.parametrize("name", ["duo", "classic", "nexos", "gembloq_2"])
def test_the_computer_opens_on_the_start_that_a_trade_left_it(name):
    start = Position.start(VARIANTS[name])
    cells = min(start.legal_moves(2))
    position = start.trade_start(1, cells).play(1, cells)
    assert kernel_moves(position, 2) == sorted(position.legal_moves(2))
    assert set(choose_move(position, 2, level=3, seed=0)) & set(start.starts(1))


@pytest.mark.parametrize("variant", FLAT_VARIANTS.values(), ids=FLAT_VARIANTS)
def test_the_search_never_plays_an_illegal_move(variant):
    for turn, (position, colour) in enumerate(unruly_game(variant, Random(1))):
        move = choose_move(position, colour, level=1 + turn % 5, seed=turn)
        assert move in (position.legal_moves(colour) or [None])


@pytest.mark.parametrize("variant", FLAT_VARIANTS.values(), ids=FLAT_VARIANTS)
def test_a_finished_game_is_valued_by_its_places(variant):
    end = random_position(variant, seed=2)
    places = variant.places([end.seat_points(seat) for seat in range(len(variant.colours_by_seat))])
    beaten = [sum((own < other) + (own == other) / 2 for other in places) - 0.5 for own in places]

    judgement = judge(end, 1, level=5)

    assert judgement.best is None
    assert judgement.values == pytest.approx([count / (len(places) - 1) for count in beaten])


def test_the_kernel_counts_the_bonus_for_placing_every_piece():
    variant = VARIANTS["classic"]
    position = Position.start(variant)
    while move := choose_move(position, 1, level=5, seed=0):
        position = position.play(1, move)

    assert position.bonus(1)
    assert rulebook_of(variant).state_of(position).points[0] == position.points(1)


def test_a_reserved_start_is_left_for_its_owner():
    reserved, free = (given("duo", (1, "h7"), reserve_starts=reserve) for reserve in (True, False))

    assert not any("j5" in move for move in kernel_moves(reserved, 1))
    assert any("j5" in move for move in kernel_moves(free, 1))
    assert kernel_moves(reserved.withdraw(2), 1) == kernel_moves(free, 1)
