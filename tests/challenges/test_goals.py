"""When a try ends, and why."""

from dataclasses import replace

import pytest

from kittycorner.domain.challenges import challenges, is_settled, is_solved, outcome_at
from kittycorner.domain.challenges.goals import lead, outcome_in
from kittycorner.domain.challenges.solver import Solver
from kittycorner.domain.challenges.view import view_outcome
from kittycorner.domain.table.commands import Resign
from tests.challenges.trying import after, begun, placed, played_out, solving
from tests.services.story import by_its_actor


def smallest(challenge):
    return lambda position: min(sorted(position.legal_moves(challenge.colour)), key=len)


@pytest.mark.parametrize(
    ("id", "why"),
    [
        ("place-all-6", "no_room"),
        ("single-last-1", "single_too_soon"),
        ("comeback-6", "not_ahead"),
        ("shut-in-4", "not_shut_in"),
    ],
)
def test_a_careless_try_ends_with_its_reason(id, why):
    challenge = challenges()[id]
    table = played_out(begun(challenge), smallest(challenge))
    assert (table.ended_because, outcome_at(table), is_solved(table)) == ("goal_settled", why, False)


def test_any_move_but_the_only_one_ends_the_try_at_once():
    challenge = challenges()["only-move-2"]
    start = begun(challenge)
    for move in start.position.legal_moves(challenge.colour):
        table = placed(start, move)
        assert (table.finished, outcome_at(table)) == (
            (False, "open") if move == challenge.key else (True, "wrong_move")
        )


def test_a_shut_in_ends_on_the_last_move_allowed_though_the_game_could_go_on():
    challenge = challenges()["shut-in-1"]
    start = begun(challenge)
    tables = [placed(start, move) for move in start.position.legal_moves(challenge.colour)]
    assert all(table.finished for table in tables)
    assert [is_solved(table) for table in tables] == [not table.position.can_move(challenge.rival) for table in tables]
    for table in tables:
        way_out = view_outcome(table).way_out
        assert way_out is None if is_solved(table) else way_out in table.position.legal_moves(challenge.rival)
    assert view_outcome(start).way_out is None


def test_a_tie_is_not_a_win():
    challenge = challenges()["comeback-1"]

    def endings(position):
        if colour := position.to_play:
            for move in position.legal_moves(colour):
                yield from endings(position.play(colour, move))
        else:
            yield position

    tie = next(ending for ending in endings(challenge.opening) if lead(ending, challenge.colour) == 0)
    assert outcome_in(tie, challenge) == "not_ahead"
    assert not Solver(challenge).forces(tie)


def test_resigning_solves_nothing():
    for challenge in {one.goal: one for one in challenges().values()}.values():
        table = begun(challenge)
        assert outcome_at(after(table, by_its_actor(Resign, table=table.id, player=table.to_move.player))) == "given_up"


def test_the_same_moves_in_another_kind_of_game_solve_nothing():
    challenge = challenges()["place-all-1"]
    table = played_out(begun(challenge), solving(challenge))
    quick = replace(table, terms=table.terms.model_copy(update={"purpose": "quick"}))
    assert (is_solved(table), is_solved(quick), is_settled(quick)) == (True, False, False)
