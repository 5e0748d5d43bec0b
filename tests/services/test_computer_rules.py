"""What the computer asks its workers, in what order, and how hard they think."""

from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest

from kittycorner.computer import query_builders
from kittycorner.computer.job_queue import JOB_KINDS, MOST_WAITING, Job, JobQueue
from kittycorner.computer.queries import MoveQuery, PositionSpec
from kittycorner.computer.service import Computer
from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Outage
from tests.services.story import MORNING, Story


def job(kind, asked_at=0.0, level=9):
    return Job(kind, MoveQuery(PositionSpec("duo", 1), level, seed=0), asked_at)


def queue_of(*kinds, workers=1):
    queue = JobQueue(workers)
    for kind in kinds:
        queue.put(job(kind))
    return queue


def served(queue, search_is_ready=True):
    return [taken.kind for taken in iter(lambda: queue.take(search_is_ready=search_is_ready), None)]


def table_on(**terms):
    seats = (Seat(player="a0"), Seat(player="computer-1", computer=True, level=6, style="blocker"))
    plan = TablePlan(id="BCDFGH-1-1", number=1, variant="duo", seats=seats, terms=Terms(**terms))
    return Draft.starting(plan, 1, TimeControl(), MORNING).play_on().table


def test_class_turns_go_first_then_other_turns_then_hints_then_analysis():
    queue = queue_of("analysis", "hint", "counted", "casual", "class")
    assert served(queue) == ["class", "casual", "counted", "hint", "analysis"]


def test_until_the_search_is_ready_only_what_can_be_improvised_is_served():
    queue = queue_of(*JOB_KINDS)
    assert served(queue, search_is_ready=False) == ["class", "casual", "hint"]
    assert served(queue) == ["counted", "teaching", "review", "analysis"]


def test_a_full_queue_turns_away_its_own_kind_but_never_a_class():
    queue = queue_of(*["hint", "class"] * MOST_WAITING)
    with pytest.raises(Refused, match="computer_busy"):
        queue.put(job("hint"))
    queue.put(job("analysis"))
    queue.put(job("class"))
    assert queue.length("class") == MOST_WAITING + 1


def test_it_thinks_less_the_more_are_waiting_and_the_longer_they_have():
    alone, few, many = (queue_of(*["casual"] * behind).effort_for(job("casual"), 0) for behind in (0, 2, 30))
    late = queue_of(*["casual"] * 30).effort_for(job("casual"), now=5)
    assert 1 == alone > few > many > late > 0
    assert queue_of(*["casual"] * 30, workers=4).effort_for(job("casual"), 0) > many


def test_a_search_under_way_is_hurried_once_a_game_waits_for_it_or_it_drags_on():
    assert not queue_of("class").should_hurry(job("casual"), now=0.1)
    assert queue_of("class").should_hurry(job("casual"), now=0.5)
    assert not queue_of("analysis").should_hurry(job("casual"), now=2)
    assert queue_of().should_hurry(job("casual"), now=5)


def test_games_outside_class_neither_weaken_nor_hurry_a_class_turn():
    crowded = queue_of(*["counted", "casual", "hint"] * 30)
    assert crowded.effort_for(job("class"), 0) == 1
    assert not crowded.should_hurry(job("class"), now=2)


def test_neither_waiting_analysis_nor_a_crowd_weakens_a_cheap_level():
    assert queue_of(*["analysis"] * 30).effort_for(job("casual"), 0) == 1
    assert queue_of(*["casual"] * 30).effort_for(job("casual", level=5), now=5) == 1


@pytest.mark.parametrize("terms", [{"purpose": "rated"}, {"purpose": "tour"}, {"purpose": "quick", "seed": 0}])
def test_a_game_that_counts_or_repeats_gets_full_effort_however_long_the_queue(terms):
    kind = query_builders.kind_of_turn(table_on(**terms))
    assert queue_of(*JOB_KINDS * 30).effort_for(job(kind), now=60) == 1
    assert not queue_of(*JOB_KINDS).should_hurry(job(kind), now=60)


def test_a_turn_is_asked_with_the_set_up_the_seats_level_and_style_and_the_games_seed():
    table = table_on(purpose="challenge", setup=(SetUpPiece(colour=1, cells=("a1", "a2")),), first_colour=2, seed=0)
    query = query_builders.turn_query(table)
    assert query.spec.position() == table.position
    assert (query.level, query.style, query.seed) == (6, "blocker", 0)


def test_a_class_gets_the_usual_level_and_a_new_seed_each_turn():
    story = Story(children=1)
    story.move()
    query = query_builders.turn_query(story.table)
    assert (query_builders.kind_of_turn(story.table), query.level) == ("class", query_builders.USUAL_LEVEL)
    assert query.seed != query_builders.turn_query(replace(story.table, current=story.table.current.taken())).seed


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
        query_builders.table_hint_query(table_on(purpose=purpose), turn, player)


async def play_and_be_refused(code, *, is_erased=False, version_afterwards):
    table = table_on(purpose="rated", first_colour=2)
    runtime = Mock(ask=AsyncMock(side_effect=Refused(code)), settings=Mock(computer_pause_seconds=0))
    tables = Mock(read=AsyncMock(return_value=Mock(state=None if is_erased else table, version=version_afterwards)))
    await Computer(runtime, tables, Mock(ask=AsyncMock(return_value=("j5",)))).play(table.id, table, 5)
    return runtime.ask


async def test_a_game_that_is_erased_or_moves_on_while_its_turn_waits_is_no_fault():
    (await play_and_be_refused("unknown_table", is_erased=True, version_afterwards=0)).assert_awaited_once()
    (await play_and_be_refused("stale_turn", version_afterwards=6)).assert_awaited_once()


@pytest.mark.parametrize("version", [4, 5])
async def test_a_turn_that_is_refused_though_the_game_has_not_moved_on_is_tried_again(version):
    with pytest.raises(Outage):
        await play_and_be_refused("stale_turn", version_afterwards=version)
