"""What a review is about, the limits on a question, and the ready-made positions."""

from dataclasses import replace

import pytest

from kittycorner.computer.teaching.choosing import AppraisedMove, review_of
from kittycorner.computer.teaching.queries import Appraisal
from kittycorner.domain.question import commands, events
from kittycorner.domain.question.decide import MOST_ANSWERS_EACH, decide
from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.question.posing import pose
from kittycorner.domain.question.ready_made import POINTS, ready_made_positions
from kittycorner.domain.review.own_moves import own_moves
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.given_game import played, set_up
from kittycorner.domain.shared.reason import Reason as StoredReason
from kittycorner.domain.table import commands as tables
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.operations.replay import Objection
from kittycorner.operations.verify.questions import check_question
from kittycorner_engine import VARIANTS
from kittycorner_engine.reasons import Reason, why_better
from tests.services.story import CODE, MORNING, Story


def reviewed_moves(story):
    return {index: move.player for index, move in own_moves(map(TABLE_LOG.parse, story.logs[story.table.id])).items()}


def test_a_review_leaves_out_what_was_undone_and_what_the_computer_played_for_a_child():
    story = Story(children=2, table_size=2)
    ada, ben = story.table.players
    story.move()
    story.move()
    story.tell(tables.UndoMove, turn=story.table.turn)
    story.tell(tables.HandSeatOver, player=ben, to_computer=True)
    story.move()
    story.move()
    assert reviewed_moves(story) == {0: ada, 2: ada}


def test_a_review_leaves_out_a_shared_colour():
    story = Story(children=3, table_size=3, shared_colour=True)
    for _ in range(5):
        story.move()
    assert list(reviewed_moves(story)) == [0, 1, 2, 4]


def appraised(index, loss, code=None, best=None, merit=None, marked=None):
    reasons = (Reason(code, (marked or f"a{index}",), 1, weight=25),) if code else ()
    merits = (Reason("blocks", ("a1",), 2, weight=merit),) if merit else ()
    return AppraisedMove(index, "ada", ("b1",), Appraisal(loss, (best or f"c{index}",), reasons, merits))


def moments_of(*moves):
    return [moment.move for moment in review_of(moves).moments]


def test_a_costly_move_with_no_reason_is_passed_over():
    assert moments_of(appraised(0, 20), appraised(1, 3, "blocks")) == [1]


def test_a_chance_that_was_missed_twice_is_one_moment():
    assert moments_of(appraised(0, 5, "blocks", best="c3"), appraised(1, 6, "more_room", best="c3")) == [1]


def test_two_ways_into_the_same_space_are_one_moment():
    slips = [appraised(index, 9 - index, "slips_through", marked=cell) for index, cell in enumerate(("k5", "k5", "m9"))]
    assert moments_of(*slips) == [0, 2]


def test_three_moments_make_different_points_where_they_can():
    blocks = [appraised(index, 9 - index, "blocks") for index in range(3)]
    assert moments_of(*blocks, appraised(3, 5, "last_place"), appraised(4, 5, "left_stuck")) == [0, 3, 4]


def test_the_praise_is_for_a_move_that_achieved_much_and_lost_little():
    moves = [appraised(0, 2.5, merit=30), appraised(1, 0, merit=20), appraised(2, 0, merit=5), appraised(3, 0)]
    assert [praise.move for praise in review_of(moves).praise] == [1]


def test_no_move_is_both_praised_and_faulted():
    assert review_of([appraised(0, 3, "blocks", merit=90)]).praise == ()


def opened(*then):
    asked = pose(commands.GivenPosition(variant="duo"), has_prompt=False)
    return QUESTION_LOG.commit(at=MORNING, events=(asked, *then))


def test_a_child_can_change_their_answer_only_so_often():
    question = replace(QUESTION_LOG.apply(None, opened()), times_answered={"ada": MOST_ANSWERS_EACH})
    answer = commands.GiveAnswer(actor=Actor.playing_as("ada"), code=CODE, question="q", cells=("e10",))
    assert decide(question, answer, is_up=True).code == "too_many_answers"


@pytest.mark.parametrize(
    ("then", "objection"),
    [
        ([events.AnswerGiven(player="ada", cells=("a1",))], "not a legal move"),
        ([events.AnswersRevealed(), events.AnswerGiven(player="ada", cells=("e10",))], "after the reveal"),
        ([events.BestMoveCalled()], "before the reveal"),
    ],
)
def test_verify_objects_to_a_question_that_broke_the_rules(then, objection):
    with pytest.raises(Objection, match=objection):
        check_question("q", None, opened(*then))


@pytest.mark.parametrize("made", ready_made_positions().values(), ids=ready_made_positions())
def test_a_ready_made_position_makes_its_point(made):
    position = played(set_up(VARIANTS[made.variant], (), 1), made.moves)
    assert position.to_play == made.colour
    assert StoredReason.of(why_better(position, made.colour, made.best.cells, made.tempting)[0]) == made.best.reason
    assert made.best.reason.code == POINTS[made.theme]
