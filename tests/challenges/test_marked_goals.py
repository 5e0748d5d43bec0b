"""The goals of openings and middle games, and the short cuts that their proofs take."""

from collections import defaultdict
from random import Random

import pytest

from kittycorner.computer.defence import DefenceQuery
from kittycorner.computer.job_queue import Job, JobQueue
from kittycorner.computer.query_builders import kind_of_turn, turn_query
from kittycorner.domain.challenges import challenges, outcome_at
from kittycorner.domain.challenges.goals import outcome_in, rivals
from kittycorner.domain.challenges.solver import Solver
from kittycorner.domain.challenges.view import view_hint, view_outcome
from kittycorner.domain.challenges.ways import Ways
from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.reasons.distances import from_middle, within_a_walk
from tests.challenges.trying import begun, placed, played_out


def smallest_of(goal, within, variant="duo"):
    alike = [one for one in challenges().values() if (one.goal, one.within, one.variant) == (goal, within, variant)]
    return min(alike, key=lambda one: one.grade.first_moves)


def after_one_move(challenge):
    """The first moves, by the outcome that they have at once."""
    opening, outcomes = challenge.opening, defaultdict(list)
    for move in opening.legal_moves(challenge.colour):
        outcomes[outcome_in(opening.play(challenge.colour, move), challenge)].append(move)
    return outcomes


def touches(challenge, move):
    return not set(challenge.stars).isdisjoint(move)


@pytest.mark.parametrize("goal", ["reach", "slip"])
def test_a_star_has_to_be_covered(goal):
    challenge = smallest_of(goal, 1)
    outcomes = after_one_move(challenge)
    assert outcomes.keys() == {"solved", "no_star"}
    assert all(touches(challenge, move) == (why == "solved") for why, moves in outcomes.items() for move in moves)


def test_a_try_ends_as_soon_as_no_last_move_is_left():
    challenge = smallest_of("slip", 2)
    outcomes = after_one_move(challenge)
    assert outcomes.keys() == {"open", "too_far"}
    assert placed(begun(challenge), outcomes["too_far"][0]).finished


@pytest.mark.parametrize(
    ("id", "why"), [("centre-20", "cut_off"), ("corners-6", "corners_taken"), ("save-17", "place_taken")]
)
def test_a_move_that_only_looks_right_is_punished(id, why):
    challenge = challenges()[id]
    sound = set(Solver(challenge).sound_moves(challenge.opening))
    table = placed(begun(challenge), next(move for move in after_one_move(challenge)["open"] if move not in sound))
    assert isinstance(turn_query(table), DefenceQuery)
    assert outcome_at(played_out(table, lambda _: pytest.fail("the player got another turn"))) == why


def test_the_corners_that_count_are_the_dots():
    challenge = smallest_of("make_corners", 1)
    start = begun(challenge)
    for why, (move, *_) in after_one_move(challenge).items():
        table = placed(start, move)
        seen = view_outcome(table)
        assert seen.corners == table.position.touch_points(challenge.colour)
        assert seen.outcome == why == ("solved" if len(seen.corners) >= challenge.corners else "too_few_corners")


def test_a_failed_block_shows_the_way_in():
    challenge = smallest_of("block", 1)
    table = placed(begun(challenge), after_one_move(challenge)["not_blocked"][0])
    way_in = view_outcome(table).way_out
    assert touches(challenge, way_in)
    assert table.position.fault(challenge.rival, way_in) is None


def test_a_rival_that_covers_a_star_has_got_through():
    challenge = smallest_of("block", 1).model_copy(update={"within": 2})
    position = challenge.opening.play(challenge.colour, after_one_move(smallest_of("block", 1))["not_blocked"][0])
    way_in = next(move for move in position.legal_moves(challenge.rival) if touches(challenge, move))
    assert outcome_in(position, challenge) == "open"
    assert outcome_in(position.play(challenge.rival, way_in), challenge) == "got_through"


def test_the_piece_to_save_has_to_come_last():
    challenge = challenges()["save-1"]
    start, colour = begun(challenge), challenge.colour

    def is_the_piece(position, move):
        return challenge.piece not in position.play(colour, move).pieces_left(colour)

    too_soon = after_one_move(challenge)["piece_too_soon"]
    assert too_soon == [move for move in start.position.legal_moves(colour) if is_the_piece(start.position, move)] != []
    table = played_out(
        placed(start, challenge.answer),
        lambda position: next(move for move in position.legal_moves(colour) if not is_the_piece(position, move)),
    )
    assert outcome_at(table) == "piece_not_played"


def test_the_stars_of_a_slip_are_behind_the_rivals_pieces():
    for challenge in (one for one in challenges().values() if one.goal == "slip"):
        own = {cell for piece in challenge.setup if piece.colour == challenge.colour for cell in piece.cells}
        wall = {cell for piece in challenge.setup for cell in piece.cells} - own
        assert not touches(challenge, within_a_walk(VARIANTS[challenge.variant].board, own, wall, 6 * challenge.within))


def test_nobody_is_asked_to_reach_a_centre_that_they_are_in():
    for challenge in (one for one in challenges().values() if one.goal == "reach"):
        distances = from_middle(VARIANTS[challenge.variant].board)
        own = [cell for piece in challenge.setup if piece.colour == challenge.colour for cell in piece.cells]
        assert min(map(distances.get, own)) >= max(map(distances.get, challenge.stars))


def test_a_hint_is_a_piece_that_starts_a_solution():
    challenge = challenges()["centre-5"]
    opening, colour = challenge.opening, challenge.colour
    piece = view_hint(challenge).piece
    assert piece in opening.pieces_left(colour)
    assert piece not in opening.play(colour, challenge.answer).pieces_left(colour)


@pytest.mark.slow
@pytest.mark.parametrize(("goal", "within"), [("slip", 2), ("save_piece", 2), ("keep_corners", 1), ("block", 2)])
def test_the_masks_agree_with_playing_out_every_reply(goal, within):
    challenge = smallest_of(goal, within)
    opening, colour = challenge.opening, challenge.colour

    def forces(position):
        if (outcome := outcome_in(position, challenge)) != "open":
            return outcome == "solved"
        mover = position.to_play
        moves = solver.moves_in_order(position, mover)
        return (any if mover == colour else all)(forces(position.play(mover, move)) for move in moves)

    solver, hopeful = Solver(challenge), after_one_move(challenge)["open"]
    for move in [challenge.answer, *Random(0).sample(hopeful, min(8, len(hopeful)))]:
        assert solver.forces(opening.play(colour, move)) == forces(opening.play(colour, move))


def test_rivals_can_share_out_the_ways():
    position = Position.start(VARIANTS["classic"])
    mask = position.variant.board.mask_of
    by_each = Ways([[mask(["t20"]), mask(["t1"])]])
    assert [by_each.survive(position, some) for some in ([2], [3], rivals(position, 1))] == [True, True, False]


def test_the_rivals_reply_does_not_wait_for_the_search_to_load():
    challenge, queue = challenges()["centre-5"], JobQueue(workers=1)
    table = placed(begun(challenge), challenge.answer)
    queue.put(reply := Job(kind_of_turn(table), turn_query(table), asked_at=0))
    assert queue.take(search_is_ready=False) is reply
