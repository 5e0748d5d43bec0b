"""What holds of every round of a championship of 2 to 256, with random results, absences and late entries."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.formats import swiss
from kittycorner.domain.room.formats.championship import Game, Record, records_of, suggested_rounds
from tests.formats.contest import Contest

RESULTS = ([60, 50], [50, 60], [61, 40], [45, 62], [55, 55], None)
SMALL_ENOUGH_TO_TRY_EVERY_PAIRING = 8


def every_pairing(players):
    if not players:
        yield []
        return
    for other in players[1:]:
        for rest in every_pairing([player for player in players[1:] if player != other]):
            yield [(players[0], other), *rest]


def faults(pairs, records):
    """The most serious first. None stands for the bye."""
    games = [(records[one], records[other], other) for one, other in pairs if one and other]
    byes = [records[one or other] for one, other in pairs if not (one and other)]
    return (
        sum(record.byes for record in byes),
        sum(
            abs(one.first_moves + other.first_moves) >= 4 and min(map(abs, (one.first_moves, other.first_moves))) >= 2
            for one, other, _ in games
        ),
        sum(one.opponents.count(opponent) for one, _, opponent in games),
        sum(record.points for record in byes),
        sum((one.points - other.points) ** 2 for one, other, _ in games),
    )


def play_a_championship(entrants, rounds, chance):
    late = chance.randint(0, min(3, entrants - 2))
    story = Contest(entrants - late, "championship", rounds=rounds)
    story.apart = [tuple(chance.sample(story.room.players, 2)) for _ in range(min(60, entrants // 4))]
    for number in range(1, rounds + 1):
        players, before = story.room.players, records_of(story.room)
        absent = tuple(chance.sample(players, chance.randint(0, (len(players) - 1) // 4)))
        here = [player for player in players if player not in absent]
        outcome = story.order(lobby.StartRound, round=number, absent=absent)
        allowed = None
        if len(here) <= SMALL_ENOUGH_TO_TRY_EVERY_PAIRING:
            kept_apart = set(map(frozenset, story.apart))
            pairings = every_pairing(here + [None] * (len(here) % 2))
            allowed = [pairs for pairs in pairings if kept_apart.isdisjoint(map(frozenset, pairs))]
            if not allowed:
                assert outcome == "cannot_pair"
                return
        played = story.room.round
        pairs = [tuple(plan.players) for plan in played.tables] + ([(played.bye, None)] if played.bye else [])
        assert (outcome, played.number) == (["round_started"], number)
        assert sorted(player for pair in pairs for player in pair if player) == sorted(here)
        assert set(map(frozenset, story.apart)).isdisjoint(map(frozenset, pairs))
        if allowed:
            # Until the last round, closeness in points may give way to sparing a later round a rematch.
            depth = None if number == rounds else 3
            assert faults(pairs, before)[:depth] == min(faults(other, before) for other in allowed)[:depth]
        elif len(here) > 4 * rounds:
            assert faults(pairs, before)[:3] == (0, 0, 0)
        assert all(before[one].first_moves <= before[other].first_moves for one, other in pairs if other)
        story.end(played, lambda _: chance.choice(RESULTS))
        if len(players) < entrants:
            story.join()
    check_the_standings(story, large=entrants > 6 * rounds)


def check_the_standings(story, large):
    view, records = story.view().championship, records_of(story.room)
    assert view.finished
    assert Counter(one.player_id for one in view.standings) == Counter(story.room.players)
    assert all(sum(game.points for game in one.games.values() if not game.opponent) <= 1 for one in records.values())
    if large:
        assert all(abs(record.first_moves) <= 2 for record in records.values())
    for index, (above, below) in enumerate(zip(view.standings, view.standings[1:], strict=False), start=2):
        assert (above.points, above.opponents_points) >= (below.points, below.opponents_points)
        assert below.place in (above.place, index)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.integers(2, 10), st.integers(1, 7), st.integers(0, 10**6))
def test_a_small_championship_has_the_best_pairing_that_there_is(entrants, rounds, seed):
    play_a_championship(entrants, rounds, Random(seed))


@pytest.mark.parametrize(("entrants", "rounds"), [(4, 3), (5, 5), (6, 4), (6, 5), (7, 7), (8, 6), (8, 7), (10, 9)])
def test_with_enough_opponents_nobody_meets_twice_or_has_two_byes_and_first_moves_balance(entrants, rounds):
    for seed in range(12):
        chance, records = Random(seed), {f"a{number}": Record() for number in range(entrants)}
        for number in range(1, rounds + 1):
            tables, bye = swiss.pair(list(records), records, (), f"{seed} {number}", rounds - number)
            if bye:
                records[bye].games[number] = Game(None, 1)
            for first, second in tables:
                points = chance.choice((0, 0.5, 1))
                records[first].games[number] = Game(second, points, moved_first=True)
                records[second].games[number] = Game(first, 1 - points)
            assert all(abs(record.first_moves) <= 2 for record in records.values())
        assert all(len({game.opponent for game in one.games.values()}) == rounds for one in records.values())


def test_looking_ahead_leaves_eight_players_to_meet_on_the_same_points():
    story, chance = Contest(8, "championship"), Random(1)
    for number in range(1, 4):
        points = {player: record.points for player, record in records_of(story.room).items()}
        story.order(lobby.StartRound, round=number)
        assert all(len({points[player] for player in plan.players}) == 1 for plan in story.room.tables)
        story.end(story.room.round, lambda _: chance.choice(RESULTS[:2]))


@pytest.mark.parametrize("entrants", [17, 64, 129, 256])
def test_a_large_one_has_no_rematch_and_no_second_bye_and_first_moves_balance(entrants):
    play_a_championship(entrants, suggested_rounds(entrants), Random(entrants))


@pytest.mark.slow
def test_so_does_one_of_every_size():
    for entrants in range(2, 257):
        play_a_championship(entrants, 3, Random(-entrants))


def test_with_everybody_here_those_on_the_same_points_meet_and_the_leaders_have_the_first_tables():
    story, chance = Contest(64, "championship"), Random(1)
    for number in range(1, 5):
        points = {player: record.points for player, record in records_of(story.room).items()}
        story.order(lobby.StartRound, round=number)
        by_table = [{points[player] for player in plan.players} for plan in story.room.tables]
        assert all(len(level) == 1 for level in by_table)
        story.end(story.room.round, lambda _: chance.choice(RESULTS[:2]))
    levels = [min(level) for level in by_table]
    assert levels[:4] == [3] * 4
    assert any(above < below for above, below in combinations(levels[4:], 2)), "a table's number gives its rank away"


def test_the_suggested_rounds_leave_one_player_unbeaten():
    assert list(map(suggested_rounds, [0, 2, 3, 4, 8, 9, 30, 256])) == [1, 1, 3, 3, 3, 4, 5, 8]
