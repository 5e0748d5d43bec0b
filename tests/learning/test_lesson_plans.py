"""The six lessons name things that exist, and what their pages say of the pieces is true."""

import json
from pathlib import Path
from typing import get_args

import pytest

from kittycorner.domain.activities import ACTIVITIES, TASKS
from kittycorner.domain.challenges import challenges
from kittycorner.domain.question.ready_made import ready_made_positions
from kittycorner.domain.room.teaching import LessonPlan
from kittycorner.domain.shared.given_game import played
from kittycorner.gateway.api.learning.piece_facts import facts_of
from kittycorner_engine import VARIANTS, Position, variant_for

WEB = Path(__file__).parents[2] / "web/src"
PLANS = {plan["id"]: plan for plan in json.loads((WEB / "lessons/plans.json").read_text(encoding="utf-8"))}
WORDS = json.loads((WEB / "locales/en/lessons.json").read_text(encoding="utf-8"))
QUESTIONS = json.loads((WEB / "locales/en/question.json").read_text(encoding="utf-8"))
PARTS = ("title", "aim", "warmUp.answer", "activity", "game", "homework")
PIECES = {piece.name: piece for piece in facts_of(VARIANTS["classic"])}


def playable_in(plan) -> set[str]:
    made = ready_made_positions()[PLANS[plan]["warmUp"]["position"]]
    return set(played(Position.start(VARIANTS[made.variant]), made.moves).legal_handles(made.colour))


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
def test_each_step_names_something_real(plan):
    assert plan["warmUp"].get("variant") in VARIANTS or plan["warmUp"]["position"] in ready_made_positions()
    assert plan["activity"] in TASKS
    assert plan["homework"]
    assert set(plan["homework"]) <= set(ACTIVITIES)
    assert {challenges()[id].difficulty for id in plan["challenges"]} == {"easy"}
    assert variant_for(plan["game"]["game"], plan["game"]["table_size"]).id == plan["game"]["variant"]
    assert f"question.warmUp.{plan['id']}" in QUESTIONS
    for part in (*PARTS, "question1", "answer1", "question2", "answer2"):
        assert f"plan.{plan['id']}.{part}" in WORDS


def test_a_room_can_take_up_each():
    assert tuple(PLANS) == get_args(LessonPlan)


def test_every_activity_has_a_name():
    names = json.loads((WEB / "locales/en/learn.json").read_text(encoding="utf-8"))
    assert {key.rpartition(".")[2] for key in names if key.startswith("activity.name.")} == set(ACTIVITIES)


@pytest.mark.parametrize(
    ("plan", "is_right"),
    [
        ("same-shape", lambda piece: piece.area == 4),
        ("mirrors", lambda piece: piece.mirror_lines),
        ("turns", lambda piece: piece.turning_order % 2 == 0),
        ("area", lambda piece: piece.area == 5),
        ("perimeter", lambda piece: piece.area == 5 and piece.perimeter == 10),
    ],
)
def test_a_warm_up_can_be_answered_rightly_and_wrongly(plan, is_right):
    assert {bool(is_right(PIECES[name])) for name in playable_in(plan)} == {True, False}


def test_the_pages_figures():
    fives = [piece for piece in PIECES.values() if piece.area == 5]
    assert sorted(piece.perimeter for piece in fives) == [10] + [12] * 11
    assert sum(piece.area for piece in PIECES.values()) == 89
    assert [name for name, piece in PIECES.items() if len(piece.outer_corners) >= 8] == ["X"]
    assert [name for name, piece in PIECES.items() if piece.area == 4 and not piece.mirror_lines] == ["L4", "Z4"]
    assert (len(ACTIVITIES["fill-cat"].puzzle.board.cells), ACTIVITIES["perimeter-two"].smallest) == (20, 12)
    first_moves = Position.start(VARIANTS["classic"]).legal_moves(1)
    assert sum("c18" in move for move in first_moves) == 6
