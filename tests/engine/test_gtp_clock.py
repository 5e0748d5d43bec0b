"""`time_settings` and `time_left`."""

import pytest

from kittycorner_engine.gtp.clock import Clock, TimeSettings
from kittycorner_engine.search import greedy
from tests.engine.test_gtp import talk


class Hurried:
    """Notes the seconds that it is given for each move."""

    def __init__(self):
        self.given = []

    def __call__(self, position, colour, rng):
        self.given.append(None)
        return greedy.choose_move(position, colour, rng)

    def within(self, seconds):
        self.given.append(seconds)
        return greedy.choose_move


def seconds_given(*lines):
    player = Hurried()
    assert all(answer.startswith("=") for answer in talk("duo", *lines, player=player))
    return player.given


def test_a_clock_can_be_set_changed_and_lifted_in_mid_game():
    before, sudden_death, overtime, unlimited = seconds_given(
        *("genmove b", "time_settings 80 0 0", "genmove b"),
        *("time_left b 10 5", "genmove b", "time_settings 0 1 0", "genmove b"),
    )
    assert (before, unlimited) == (None, None)
    assert (sudden_death, overtime) == pytest.approx((9.4, 1.8))


def test_time_left_is_for_one_colour_and_one_game():
    lines = "time_left b 0 0", "genmove b", "genmove w", "clear_board", "genmove b"
    assert seconds_given(*lines) == [0, None, None]


@pytest.mark.parametrize("settings", [TimeSettings(60, 0, 0), TimeSettings(5, 10, 3), TimeSettings(0, 2, 1)])
def test_using_every_budget_in_full_never_loses_on_time(settings):
    clock = Clock(settings, settings.main)
    for pieces_left in range(24, 0, -1):
        took = clock.budget(pieces_left)
        assert 0 < took < clock.seconds + (0 if clock.moves else settings.period)
        clock = clock.after_move(took)


@pytest.mark.parametrize("line", ["time_settings -1 0 0", "time_settings 1 nan 0", "time_left b 1", "time_left x 1 0"])
def test_a_bad_time_is_refused(line):
    assert talk("duo", line)[0].startswith("? ")


def test_a_player_that_keeps_no_time_still_moves():
    assert talk("duo", "time_settings 0 0 0", "genmove b")[1] != "= pass"
