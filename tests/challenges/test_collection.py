"""The challenges that ship: each can be solved, and is what it claims to be."""

import json
from hashlib import sha256
from itertools import combinations, product
from random import Random
from typing import get_args

import pytest

from kittycorner.domain.challenges import challenges, is_solved
from kittycorner.domain.challenges.challenge import THEME_OF, Challenge, Difficulty, Theme
from kittycorner.domain.challenges.goals import lead
from kittycorner.domain.challenges.solver import Solver
from kittycorner.domain.challenges.view import path
from kittycorner.runtime.failure import Failure
from kittycorner.tools.challenges.command import write_challenges
from kittycorner.tools.challenges.grading import grade
from kittycorner.tools.challenges.recipes import RECIPES
from tests.challenges.trying import begun, placed, played_out, solving

ALL = list(challenges().values())
_NUMBERS = {
    "place-all": (1, 2, 3, 4, 5, 6, 7),
    "single-last": (1, 2, 3, 5, 6, 7),
    "comeback": (1, 2, 3, 4, 5, 6, 7),
    "shut-in": (1, 2, 3, 4, 5, 6, 7),
    "only-move": (1, 2, 3, 4, 5, 6, 7),
}
RELEASED = {f"{kind}-{number}" for kind, numbers in _NUMBERS.items() for number in numbers}


SAMPLE = {Random(goal).choice([one.id for one in ALL if one.goal == goal]) for goal in THEME_OF}
"""One of each goal is proved in the quick tests, and the rest in the slow ones."""


def each(goal=None):
    chosen = [one for one in ALL if goal in (None, one.goal)]
    cases = [pytest.param(one, id=one.id, marks=() if one.id in SAMPLE else pytest.mark.slow) for one in chosen]
    return pytest.mark.parametrize("challenge", cases)


def test_every_theme_goes_from_easy_to_hard():
    assert len(ALL) >= 150
    assert list(dict.fromkeys((one.difficulty, one.theme) for one in ALL)) == list(
        product(get_args(Difficulty), get_args(Theme))
    )
    assert [recipe.id for recipe in RECIPES if not recipe.band.holds(challenges()[recipe.id].grade)] == []


@pytest.mark.parametrize("theme", ["centre", "corners", "block", "slip", "save"])
def test_a_themes_first_two_have_many_right_moves(theme):
    assert min(challenges()[f"{theme}-{number}"].grade.sound_first_moves for number in (1, 2)) > 10


def test_each_has_its_recipe():
    def described(one):
        return one.id, one.difficulty, one.goal, one.variant

    assert list(map(described, ALL)) == list(map(described, RECIPES))
    assert all(step.id == f"{step.theme}-{step.number}" for step in path().values() if step.id not in RELEASED)


def test_the_released_ones_keep_their_ids_and_positions():
    posed = [
        (one.id, one.variant, one.colour, one.goal, [(piece.colour, piece.cells) for piece in one.setup])
        for one in map(challenges().__getitem__, sorted(RELEASED))
    ]
    assert sha256(json.dumps(posed).encode()).hexdigest()[:16] == "ae1bb219a792ec79"


def test_no_two_are_alike():
    boards = [{(one.variant, piece) for piece in one.setup} for one in ALL]
    assert not any(len(one & other) > len(one | other) / 2 for one, other in combinations(boards, 2))


@each()
def test_it_can_be_forced_against_any_defence_but_not_by_most_first_moves(challenge):
    opening = challenge.opening
    sound = list(Solver(challenge).sound_moves(opening))
    assert list(challenge.answers) == sound
    assert len(sound) == challenge.grade.sound_first_moves <= len(opening.legal_moves(challenge.colour)) / 2


@each()
def test_at_a_table_the_solution_works_and_nothing_saves_a_wrong_start(challenge):
    start, solver, colour = begun(challenge), Solver(challenge), challenge.colour
    assert start.to_move.player == "ada"
    table = played_out(placed(start, challenge.answer), solving(challenge))
    assert (is_solved(table), table.ended_because) == (True, "goal_settled")

    def trying_hard(position):
        return next(solver.sound_moves(position), None) or position.legal_moves(colour)[0]

    likeliest = solver.moves_in_order(start.position, colour)
    wrong = next(move for move in likeliest if not solver.forces(start.position.play(colour, move)))
    assert not is_solved(played_out(placed(start, wrong), trying_hard))


@each("only_move")
def test_no_other_move_wins(challenge):
    """By a search of its own, which knows neither the key nor the goals' short cuts, and plays to the very end."""

    def wins(position):
        if position.finished:
            return lead(position, challenge.colour) > 0
        colour = position.to_play
        moves = sorted(position.legal_moves(colour), key=len, reverse=True)
        return (any if colour == challenge.colour else all)(wins(position.play(colour, move)) for move in moves)

    opening = challenge.opening
    moves = opening.legal_moves(challenge.colour)
    assert [move for move in moves if wins(opening.play(challenge.colour, move))] == [challenge.key]


@each("comeback")
def test_a_comeback_starts_behind(challenge):
    assert lead(challenge.opening, challenge.colour) <= -2


def test_a_grade_is_measured_the_same_again():
    challenge = challenges()["place-all-4"]
    assert grade(challenge, challenge.opening, Solver(challenge)) == challenge.grade


def test_the_command_finds_the_same_challenges_again(tmp_path):
    ids, out = (
        ["centre-1", "block-2", "slip-1", "place-all-1", "shut-in-1", "only-move-1"],
        tmp_path / "challenges.jsonl",
    )
    write_challenges(ids, out)
    assert list(map(Challenge.model_validate_json, out.read_text().splitlines())) == [challenges()[id] for id in ids]


def test_the_command_names_what_is_wrong(tmp_path):
    with pytest.raises(Failure, match="no challenge called chess"):
        write_challenges(["chess"], tmp_path / "challenges.jsonl")
    with pytest.raises(Failure, match="Cannot write"):
        write_challenges([], tmp_path / "missing" / "challenges.jsonl")
