"""The guided game, in every variant."""

import pytest

from kittycorner.domain.activities.guided_game import check_moves
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.teaching.guide import LEARNER, RIVAL, guide_to

ONE_OF_EACH_GAME = ("classic", "duo", "junior", "trigon", "nexos", "gembloq_2", "callisto_2", "3d_tower_2")
TELLING = {"nexos": "no_own_line", "callisto": "no_own_side", "3d": "leaves_a_hollow"}


def refusal_of(guide, moves):
    with pytest.raises(Refused) as refused:
        check_moves(guide, moves)
    return refused.value.refusal.code


@pytest.mark.parametrize(
    "name", [name if name in ONE_OF_EACH_GAME else pytest.param(name, marks=pytest.mark.slow) for name in VARIANTS]
)
def test_it_is_a_short_legal_game_that_teaches_each_thing_in_turn(name):
    variant = VARIANTS[name]
    guide = guide_to(variant)
    opening = ["start", "start_again"] if variant.game == "callisto" else ["start"]
    assert [step.kind for step in guide] == [*opening, "touch", "refused", "turn", "flip", "block"]
    check_moves(guide, [step.cells for step in guide])

    *_, refused, turn, flip, block = guide
    position = Position.start(variant)
    for move in block.position.moves:
        position = position.play(move.colour, move.cells)
    own_moves = [move.cells for move in position.moves if move.colour == LEARNER]
    assert own_moves == [step.cells for step in guide if step not in (refused, block)]
    assert refused.position.fault(LEARNER, refused.cells).code == TELLING.get(variant.game, "touches_own_side")
    for step, press in ((turn, "turn"), (flip, "flip")):
        way = getattr(step.piece.orientations[0], press)
        assert way != 0
        assert variant.board.cells.index(step.cells[0]) in step.position.legal_handles(LEARNER)[step.piece.name][way]
    lost = set(position.legal_moves(RIVAL)) - set(position.play(LEARNER, block.cells).legal_moves(RIVAL))
    assert block.blocked
    assert all(any(cell in move for move in lost) for cell in block.blocked)


def test_a_move_that_the_step_didnt_ask_for_is_told_why():
    guide = guide_to(VARIANTS["classic"])
    marked = [step.cells for step in guide]
    assert refusal_of(guide, [("a20",)]) == "not_the_marked_place"
    assert refusal_of(guide, [("c3",)]) == "misses_start"
    assert refusal_of(guide, [*marked[:2], guide[2].position.legal_moves(LEARNER)[0]]) == "not_the_marked_place"
    assert refusal_of(guide, [*marked, ("a1",)]) == "bad_request"


def test_any_block_will_do_and_nothing_else():
    *earlier, block = guide = guide_to(VARIANTS["duo"])
    so_far, wanted = [step.cells for step in earlier], set(block.position.touch_points(RIVAL))
    moves = block.position.legal_moves(LEARNER)
    check_moves(guide, [*so_far, next(move for move in moves if wanted & set(move) and move != block.cells)])
    assert refusal_of(guide, [*so_far, next(move for move in moves if not wanted & set(move))]) == "blocks_nothing"
