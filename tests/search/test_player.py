import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search import greedy
from kittycorner_engine.search.flat_player import think
from kittycorner_engine.search.levels import level_in
from kittycorner_engine.search.player import LEVELS, analyse, choose_move, judge, levels_in, warm_up
from tests.engine.games import random_position
from tests.search.games import at_level, game_between, lead

DUO = VARIANTS["duo"]


@pytest.mark.parametrize("game", ["duo", "junior", "classic_2", "trigon_2", "nexos_2", "gembloq_2", "callisto_2"])
def test_the_search_beats_the_one_move_player(game):
    as_first = game_between(VARIANTS[game], [at_level(6), greedy.choose_move], seed=1)[-1]
    as_second = game_between(VARIANTS[game], [greedy.choose_move, at_level(6)], seed=2)[-1]
    assert lead(as_first, 0) > 0
    assert lead(as_second, 1) > 0


@pytest.mark.parametrize("seed", range(10))
def test_a_copycat_meets_a_move_that_it_cannot_copy(seed):
    image = dict(zip(DUO.board.cells, reversed(DUO.board.cells), strict=True))
    position = Position.start(DUO)
    while move := choose_move(position, 1, level=5, seed=seed):
        position, copy = position.play(1, move), [image[cell] for cell in move]
        if position.fault(2, copy):
            break
        position = position.play(2, copy)

    assert move is not None


def test_level_1_loses_to_the_one_move_player_but_saves_its_small_pieces():
    ends = [game_between(DUO, [at_level(1), greedy.choose_move], seed)[-1] for seed in range(5)]
    assert all(lead(end) < 0 for end in ends)
    assert all(len(move.cells) >= 4 for end in ends for move in end.moves[:10:2])


def test_a_seed_repeats_a_game_and_another_seed_varies_it():
    first, again, other = (game_between(DUO, [at_level(5)] * 2, seed)[-1].moves for seed in (1, 1, 2))
    assert first == again != other


def test_less_effort_the_time_guard_and_a_call_to_stop_each_cut_the_search_short():
    position, level = random_position(DUO, seed=1, length=6), LEVELS[8]
    full = think(position, 1, level, seed=0).simulations

    assert think(position, 1, level, seed=0, effort=0.1).simulations <= level.simulations / 10 < full
    assert think(position, 1, replace(level, seconds=0), seed=0).simulations < full
    assert think(position, 1, level, seed=0, stop=lambda: True).simulations < full
    assert think(position, 1, level, seed=0, deadline=0).simulations < full
    assert choose_move(position, 1, level=9, seconds=0) in position.legal_moves(1)
    assert choose_move(position, 1, level=7, effort=0) in position.legal_moves(1)


@pytest.mark.parametrize(
    "settings", [{"level": 0}, {"level": 10}, {"level": 1, "effort": -1}, {"level": 1, "style": "x"}]
)
def test_settings_out_of_range_are_refused(settings):
    with pytest.raises(ValueError, match="from"):
        choose_move(Position.start(DUO), 1, **settings)


@pytest.mark.parametrize("variant", [each for each in VARIANTS.values() if each.flat], ids=lambda each: each.id)
def test_each_level_searches_more_or_has_less_whim_than_the_one_below(variant):
    for lower, higher in pairwise(level_in(variant, number) for number in LEVELS):
        gains = (higher.simulations_in(variant) - lower.simulations_in(variant), lower.whim - higher.whim)
        assert min(gains) >= 0
        assert max(gains) > 0


def test_a_game_whose_opponents_are_made_milder_is_still_judged_in_full():
    position = random_position(DUO, seed=1, length=6)
    milder, full = (think(position, 1, level.without_whim(), seed=0) for level in (level_in(DUO, 7), LEVELS[7]))
    assert judge(position, 1, level=7).leads == full.leads != milder.leads


def test_analysis_finds_the_move_that_threw_the_game_away():
    def wastes_its_third_turn(position, colour, rng):
        if len(position.moves) == 4:
            return min(position.legal_moves(colour), key=len)
        return at_level(6)(position, colour, rng)

    game = game_between(DUO, [wastes_its_third_turn, at_level(6)], seed=1)

    verdicts = list(analyse(game, level=6))

    assert [verdict.played for verdict in verdicts] == [*game[-1].moves, None]
    assert [verdict.turning_point for verdict in verdicts].index(True) == 4
    assert verdicts[4].better in game[4].legal_moves(1)
    assert verdicts[-1].values[0] == (lead(game[-1]) > 0) + (lead(game[-1]) == 0) / 2


def test_analysis_is_the_same_whatever_the_seed():
    game = game_between(DUO, [at_level(2)] * 2, seed=1)
    assert list(analyse(game, level=6, seed=1)) == list(analyse(game, level=6, seed=2))


def test_analysis_passes_no_verdict_on_a_jump_between_positions():
    game = game_between(DUO, [at_level(1)] * 2, seed=1)
    assert [verdict.played for verdict in analyse([game[0], game[5]], level=4)] == [None, None]
    assert list(analyse([])) == []


def test_blokus_3d_has_three_levels_and_can_be_analysed():
    variant = VARIANTS["3d_tower_2"]
    game = game_between(variant, [at_level(1), greedy.choose_move], seed=1)

    before_the_last_move, end = analyse(game[-2:])

    assert (levels_in(variant), levels_in(DUO)) == (3, 9)
    assert before_the_last_move.played == game[-1].moves[-1]
    assert end.values[0] == (lead(game[-1]) > 0) + (lead(game[-1]) == 0) / 2


def test_numba_is_imported_only_when_a_search_needs_it():
    warm_up()
    script = """
import sys
from kittycorner_engine.search import player
assert not {"numba", "numpy"} & sys.modules.keys()
player.warm_up()
from kittycorner_engine.search.kernel import mcts
assert len(mcts.simulate.signatures) == 1
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
