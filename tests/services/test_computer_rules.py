"""What the computer asks its workers, in what order, and how hard they think."""

from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest

from kittycorner.computer import questions
from kittycorner.computer.line import KINDS, MOST_WAITING, Job, Line
from kittycorner.computer.service import Computer
from kittycorner.computer.thinking import Scene, WhichMove
from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.eventsourcing.core.refusal import Refused
from tests.services.story import MORNING, Story


def job(kind, asked_at=0.0, level=9):
    return Job(kind, WhichMove(Scene("duo", 1), level, seed=0), asked_at)


def line_of(*kinds, workers=1):
    line = Line(workers)
    for kind in kinds:
        line.join(job(kind))
    return line


def served(line, search_is_ready=True):
    return [taken.kind for taken in iter(lambda: line.take(search_is_ready=search_is_ready), None)]


def table_on(**terms):
    seats = (Seat(player="a0"), Seat(player="computer-1", computer=True, level=6, style="blocker"))
    plan = TablePlan(id="BCDFGH-1-1", number=1, variant="duo", seats=seats, terms=Terms(**terms))
    return Draft.starting(plan, 1, TimeControl(), MORNING).play_on().table


def test_class_turns_go_first_then_other_turns_then_hints_then_analysis():
    line = line_of("analysis", "hint", "counted", "casual", "class")
    assert served(line) == ["class", "casual", "counted", "hint", "analysis"]


def test_until_the_search_is_ready_only_what_can_be_improvised_is_served():
    line = line_of(*KINDS)
    assert served(line, search_is_ready=False) == ["class", "casual", "hint"]
    assert served(line) == ["counted", "analysis"]


def test_a_full_line_turns_away_its_own_kind_but_never_a_class():
    line = line_of(*["hint", "class"] * MOST_WAITING)
    with pytest.raises(Refused, match="computer_busy"):
        line.join(job("hint"))
    line.join(job("analysis"))
    line.join(job("class"))
    assert line.length("class") == MOST_WAITING + 1


def test_it_thinks_less_the_more_are_waiting_and_the_longer_they_have():
    alone, few, many = (line_of(*["casual"] * behind).effort_for(job("casual"), 0) for behind in (0, 2, 30))
    late = line_of(*["casual"] * 30).effort_for(job("casual"), now=5)
    assert 1 == alone > few > many > late > 0
    assert line_of(*["casual"] * 30, workers=4).effort_for(job("casual"), 0) > many


def test_a_search_under_way_is_hurried_once_a_game_waits_for_it_or_it_drags_on():
    assert not line_of("class").should_hurry(job("casual"), now=0.1)
    assert line_of("class").should_hurry(job("casual"), now=0.5)
    assert not line_of("analysis").should_hurry(job("casual"), now=2)
    assert line_of().should_hurry(job("casual"), now=5)


def test_neither_waiting_analysis_nor_a_crowd_weakens_a_cheap_level():
    assert line_of(*["analysis"] * 30).effort_for(job("casual"), 0) == 1
    assert line_of(*["casual"] * 30).effort_for(job("casual", level=5), now=5) == 1


@pytest.mark.parametrize("terms", [{"purpose": "rated"}, {"purpose": "tour"}, {"purpose": "quick", "seed": 0}])
def test_a_game_that_counts_or_repeats_gets_full_effort_however_long_the_line(terms):
    kind = questions.kind_of_turn(table_on(**terms))
    assert line_of(*KINDS * 30).effort_for(job(kind), now=60) == 1
    assert not line_of(*KINDS).should_hurry(job(kind), now=60)


def test_a_turn_is_asked_with_the_set_up_the_seats_level_and_style_and_the_games_seed():
    table = table_on(purpose="challenge", setup=(SetUpPiece(colour=1, cells=("a1", "a2")),), first_colour=2, seed=0)
    question = questions.turn_question(table)
    assert question.scene.position() == table.position
    assert (question.level, question.style, question.seed) == (6, "blocker", 0)


def test_a_class_gets_the_usual_level_and_a_new_seed_each_turn():
    story = Story(children=1)
    story.move()
    question = questions.turn_question(story.table)
    assert (questions.kind_of_turn(story.table), question.level) == ("class", questions.USUAL_LEVEL)
    assert question.seed != questions.turn_question(replace(story.table, current=story.table.current.taken())).seed


@pytest.mark.parametrize(
    ("purpose", "turn", "player", "code"),
    [
        *((purpose, 1, "a0", "no_hints_here") for purpose in ("class", "rated", "tour", "challenge")),
        ("quick", 2, "a0", "stale_turn"),
        ("practice", 1, "computer-1", "not_your_turn"),
    ],
)
def test_a_hint_is_only_for_the_player_to_move_in_a_game_that_allows_help(purpose, turn, player, code):
    with pytest.raises(Refused, match=code):
        questions.table_hint_question(table_on(purpose=purpose), turn, player)


async def test_a_game_that_is_erased_while_its_turn_waits_is_no_fault():
    runtime = Mock(ask=AsyncMock(side_effect=Refused("unknown_table")), settings=Mock(computer_pause_seconds=0))
    workers = Mock(ask=AsyncMock(return_value=("j5",)))
    await Computer(runtime, Mock(), workers).play(table_on(purpose="rated", first_colour=2))
    runtime.ask.assert_awaited_once()
