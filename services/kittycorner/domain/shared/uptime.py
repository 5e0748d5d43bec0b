"""What the gateways, the timer and the tables agree on about time."""

from datetime import timedelta

from kittycorner.eventsourcing.core.request import Done, Request

GRACE = timedelta(seconds=1)
"""A move sent at the last moment gets this long to arrive."""

OUTAGE = timedelta(seconds=5)
"""We were down if no gateway beat for this long, or if a reminder is this late."""


class Beat(Request[Done]):
    """From a gateway, every second: children can reach their tables through me."""

    service = "timer"
    answer = Done
