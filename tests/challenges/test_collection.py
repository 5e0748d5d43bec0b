"""The challenges that ship: each can be solved, and is what it claims to be."""

from collections import Counter

import pytest

from kittycorner.domain.challenges import challenges, is_solved
from kittycorner.domain.challenges.challenge import Challenge
from kittycorner.domain.challenges.goals import lead
from kittycorner.domain.challenges.solver import Solver
from kittycorner.runtime.failure import Failure
from kittycorner.tools.challenges.command import write_challenges
from kittycorner.tools.challenges.grading import grade
from kittycorner.tools.challenges.recipes import BANDS, RECIPES
from tests.challenges.trying import begun, played_out, solving

ALL = list(challenges().values())
STORED_IN_PROFILES = {
    "place-all": (1, 2, 3, 4, 5, 6, 7),
    "single-last": (1, 2, 3, 5, 6, 7),
    "comeback": (1, 2, 3, 4, 5, 6, 7),
    "shut-in": (1, 2, 3, 4, 5, 6, 7),
    "only-move": (1, 2, 3, 4, 5, 6, 7),
}


def each(goal=None):
    return pytest.mark.parametrize(
        "challenge", [one for one in ALL if goal in (None, one.goal)], ids=lambda one: one.id
    )


def test_they_go_from_easy_to_hard_with_every_goal_at_every_difficulty():
    assert len(ALL) >= 30
    assert [one.difficulty for one in ALL] == sorted((one.difficulty for one in ALL), key=list(BANDS).index)
    assert len(Counter((one.goal, one.difficulty) for one in ALL)) == 5 * 3
    assert [one.id for one in ALL if not BANDS[one.difficulty].holds(one.grade)] == []


def test_each_has_its_recipe_and_no_id_is_ever_dropped():
    def described(one):
        return one.id, one.difficulty, one.goal, one.variant

    assert list(map(described, ALL)) == list(map(described, RECIPES))
    assert {f"{kind}-{n}" for kind, numbers in STORED_IN_PROFILES.items() for n in numbers} <= challenges().keys()


@each()
def test_it_is_solved_against_the_opponent_that_players_get(challenge):
    table = begun(challenge)
    assert table.to_move.player == "ada"
    table = played_out(table, solving(challenge))
    assert is_solved(table)
    assert table.ended_because == "goal_settled"


@each()
def test_it_can_be_forced_against_any_defence_but_not_by_most_first_moves(challenge):
    opening = challenge.opening
    sound = list(Solver(challenge).sound_moves(opening))
    assert len(sound) == challenge.grade.sound_first_moves
    assert 1 <= len(sound) <= len(opening.legal_moves(challenge.colour)) / 2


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
    ids, out = ["shut-in-1", "only-move-1"], tmp_path / "challenges.jsonl"
    write_challenges(ids, out)
    assert list(map(Challenge.model_validate_json, out.read_text().splitlines())) == [challenges()[id] for id in ids]


def test_the_command_names_what_is_wrong(tmp_path):
    with pytest.raises(Failure, match="no challenge called chess"):
        write_challenges(["chess"], tmp_path / "challenges.jsonl")
    with pytest.raises(Failure, match="Cannot write"):
        write_challenges([], tmp_path / "missing" / "challenges.jsonl")
