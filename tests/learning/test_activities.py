"""Each activity can be solved, each mistake is named, and a profile keeps the tries."""

import pytest

from kittycorner.domain.activities import ACTIVITIES, TASKS
from kittycorner.domain.activities.work import Likeness, Work
from kittycorner.domain.challenges import challenges
from kittycorner.domain.profile import decide
from kittycorner.domain.profile.activities import MOST_TRIES_STORED
from kittycorner.domain.profile.commands import RecordActivityTry
from kittycorner.domain.profile.events import ActivitySolved
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.profile.viewing import view_progress
from kittycorner.domain.shared.actor import Actor
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.operations.replay import Objection
from kittycorner.operations.verify.domain_checks import DomainChecks
from tests.learning import solver
from tests.learning.solutions import solution_to
from tests.services.test_profile_rules import Career


def of_kind(kind):
    return [name for name, activity in ACTIVITIES.items() if activity.kind == kind]


def work_of(*shapes):
    return Work(shapes=tuple(tuple(shape.split()) for shape in shapes))


def judged(activity, *shapes):
    return ACTIVITIES[activity].judge(work_of(*shapes))


@pytest.mark.parametrize("name", ACTIVITIES)
def test_the_solver_solves_it_and_nothing_less_does(name):
    activity, solution = ACTIVITIES[name], solution_to(name)
    verdict = activity.judge(solution)
    assert (verdict.code, verdict.done) == ("solved", verdict.of)
    all_but_one = Work(shapes=solution.shapes[:-1], groups=dict(list(solution.groups.items())[:-1]))
    assert {activity.judge(work).code for work in (Work(), all_but_one)} == {"unfinished"}


def test_there_are_5_tetrominoes_and_12_pentominoes():
    assert [len(solution_to(name).shapes) for name in of_kind("find")] == [5, 12]


@pytest.mark.parametrize("name", of_kind("fill"))
def test_the_pieces_have_just_the_shapes_area(name):
    puzzle = ACTIVITIES[name].puzzle
    assert sum(piece.size for piece in puzzle.pieces) == len(puzzle.board.cells)


@pytest.mark.parametrize("name", of_kind("perimeter"))
def test_no_perimeter_is_smaller(name):
    activity = ACTIVITIES[name]
    assert solver.tightest([piece.cells for piece in activity.puzzle.pieces])[0] == activity.smallest


def test_homework_can_tell_an_activitys_id_from_a_challenges():
    assert set(TASKS).isdisjoint(challenges())


@pytest.mark.parametrize(
    ("shape", "code", "like"),
    [
        ("b2 c2 d2 b3", "same", Likeness(index=1, flipped=False, degrees=0)),
        ("a1 a2 a3 b3", "same_turned", Likeness(index=1, flipped=False, degrees=270)),
        ("a1 b1 c1 c2", "same_flipped", Likeness(index=1, flipped=True, degrees=0)),
        ("a1 b1 c2 d2", "not_joined", None),
        ("a1 b1 c1", "wrong_size", None),
        ("a1 b1 c1 c1", "wrong_size", None),
        ("", "wrong_size", None),
    ],
)
def test_a_shape_that_isnt_new_is_told_why(shape, code, like):
    verdict = judged("find-tetrominoes", "a1 b1 c1 d1", "a1 b1 c1 a2", shape)
    assert (verdict.code, verdict.like, verdict.done) == (code, like, 2)


def test_a_sort_names_the_pieces_to_look_at_again():
    groups = solution_to("sort-mirror-lines").groups | {"Z5": 2, "W": 0}
    verdict = ACTIVITIES["sort-mirror-lines"].judge(Work(groups=groups))
    assert (verdict.code, verdict.missorted, verdict.done) == ("missorted", ("W", "Z5"), 10)


def test_a_fill_says_when_nothing_more_fits():
    assert judged("fill-rectangle", "b1 b2 c2 b3 c3", "c1 d1 d2 d3").code == "stuck"


def test_a_perimeter_is_counted_and_must_be_of_one_shape():
    apart, loose = (judged("perimeter-two", "a1 b1 c1 a2", p) for p in ("a4 b4 c4 a5 b5", "d1 e1 f1 d2 e2"))
    assert [(one.code, one.perimeter) for one in (apart, loose)] == [("not_joined", 20), ("too_long", 18)]


@pytest.mark.parametrize(
    ("activity", "work", "code"),
    [
        ("fill-rectangle", work_of("a1 b1 a2", "a1 b1 c1 a2"), "occupied"),
        ("fill-rectangle", work_of("a1 b1 a2", "c1 d1 d2"), "piece_used"),
        ("fill-rectangle", work_of("a1 b1"), "not_a_piece"),
        ("fill-heart", work_of("a1 b1 c1"), "off_board"),
        ("find-tetrominoes", work_of("a1 b1 c1 z9"), "off_board"),
        ("find-tetrominoes", work_of("a1", "Ada Lovelace"), "off_board"),
        ("fill-cat", Work(groups={"Ada": 1}), "bad_request"),
        ("sort-mirrors", work_of("Ada"), "bad_request"),
        ("sort-mirrors", Work(groups={"V3": 7}), "bad_request"),
        ("sort-mirrors", Work(groups={"X": 1}), "bad_request"),
    ],
)
def test_work_that_breaks_the_rules_is_refused(activity, work, code):
    with pytest.raises(Refused, match=code):
        ACTIVITIES[activity].judge(work)


def hand_in(career, name, work):
    owner = Actor(role="owner", id=career.profile.id)
    command = RecordActivityTry(actor=owner, activity=name, work=work, verdict=ACTIVITIES[name].judge(work))
    return career.store(decide.record_activity_try(career.profile, command))


def test_a_profile_keeps_the_start_mistakes_progress_and_one_solution():
    career, name = Career(), "find-tetrominoes"
    assert hand_in(career, name, Work()) == []
    for work in (work_of("a1 b1 c1 d1"), work_of("a1 b1 c1 d1", "a1 a2 a3 a4")):
        assert hand_in(career, name, work) == ["activity_tried"]
        assert hand_in(career, name, work) == []
    assert hand_in(career, name, work_of("a1 b1 a2 b2")) == []
    assert view_progress(career.profile, 1).activities == []
    assert hand_in(career, name, solution_to(name)) == ["activity_tried", "activity_solved"]
    assert hand_in(career, name, work_of("a1")) == []
    assert view_progress(career.profile, 1).activities == [name]


def test_endless_mistakes_dont_grow_a_profile_but_the_solution_still_counts():
    career, name = Career(), "find-pentominoes"
    cells = ACTIVITIES[name].puzzle.board.cells
    for number in range(2 * MOST_TRIES_STORED):
        hand_in(career, name, work_of(cells[number % len(cells)]))
    assert career.profile.activity(name).tries == MOST_TRIES_STORED
    assert "activity_solved" in hand_in(career, name, solution_to(name))


def test_verify_objects_to_a_solution_that_no_try_made():
    career = Career()
    commit = PROFILE_LOG.commit(at=career.now, events=(ActivitySolved(activity="fill-cat"),))
    with pytest.raises(Objection, match="by no try"):
        DomainChecks().folds[PROFILE_LOG.name](career.profile.id, career.profile, commit)
