from datetime import timedelta

import pytest

from kittycorner.runtime.clock import DOUBTED_FOR, FOLLOWED_AFTER, SteadyClock
from tests.services.story import MORNING

YEAR = timedelta(days=365)


class Host:
    def __init__(self):
        self.passed = self.wrong_by = timedelta()
        self.clock = SteadyClock(lambda: self.true_time + self.wrong_by, lambda: self.passed.total_seconds())

    @property
    def true_time(self):
        return MORNING + self.passed


@pytest.mark.parametrize("jump", [timedelta(hours=1), timedelta(hours=-5), YEAR])
def test_a_jump_that_is_put_right_changes_nothing(jump):
    host = Host()
    for host.wrong_by in (jump, jump, timedelta(), jump, jump):
        host.passed += FOLLOWED_AFTER * 0.9
        assert (host.clock.now(), host.clock.skew) == (host.true_time, host.wrong_by)


def test_a_small_correction_is_followed_at_once():
    host = Host()
    host.wrong_by = timedelta(seconds=1)
    assert host.clock.now() == MORNING + host.wrong_by


def test_a_jump_that_lasts_is_followed_but_deletes_nothing_for_a_day():
    host = Host()
    host.wrong_by = YEAR
    host.clock.now()
    host.passed += FOLLOWED_AFTER
    assert host.clock.now() == host.true_time + YEAR
    assert not host.clock.can_be_trusted(host.clock.now())
    host.wrong_by += timedelta(seconds=5)
    for _ in range(2):
        host.passed += FOLLOWED_AFTER
        assert not host.clock.can_be_trusted(host.clock.now())
    host.passed += DOUBTED_FOR * 1.01
    assert host.clock.can_be_trusted(host.clock.now())


def test_a_clock_that_another_host_disagrees_with_is_not_trusted():
    clock = Host().clock
    assert clock.can_be_trusted(MORNING + timedelta(seconds=20))
    assert not clock.can_be_trusted(MORNING - timedelta(hours=1))
