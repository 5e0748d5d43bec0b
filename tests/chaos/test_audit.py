"""The audit passes an honest log, and names each kind of damage. A chaos run is only as good as this."""

from datetime import UTC, datetime
from random import Random

import pytest

from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.domain.table.events import PiecePlaced, TurnMissed
from tests.chaos.audit import audit_table
from tests.chaos.record import Record

TABLE = "BCDFGH-1-1"
MISSED_TURN = 3


@pytest.fixture
def game():
    plan = TablePlan(id=TABLE, number=1, variant="duo", seats=(Seat(player="ada"), Seat(player="ben")))
    draft, record, rng = Draft.starting(plan, 1, TimeControl(30), datetime.now(UTC)).play_on(), Record(), Random(1)
    while not (table := draft.table).finished:
        if table.turn == MISSED_TURN:
            record.dawdled.add((TABLE, table.turn))
            draft.add(TurnMissed(colour=table.colour, because="timed_out")).play_on()
            continue
        cells = rng.choice(table.position.legal_moves(table.colour))
        record.confirmed[TABLE, table.turn].add(frozenset(cells))
        record.shown[TABLE].add((len(table.position.moves), frozenset(cells)))
        draft.add(PiecePlaced(colour=table.colour, cells=cells)).play_on()
    points = [table.position.seat_points(seat) for seat in (0, 1)]
    record.podiums[TABLE] = [
        {"player_id": player, "points": own, "place": 1 if own == max(points) else 2}
        for player, own in zip(table.players, points, strict=True)
    ]
    return draft.events, record


def findings(log, record):
    return {problem.split(": ")[1] for problem in audit_table(TABLE, log, record)}


def test_an_honest_log_passes(game):
    assert findings(*game) == set()


DAMAGE = {
    "lost": lambda log, record: record.confirmed[TABLE, 1].add(frozenset({"a1"})),
    "unconfirmed": lambda log, record: record.confirmed.pop((TABLE, 1)),
    "phantom": lambda log, record: record.shown[TABLE].add((0, frozenset({"a1"}))),
    "doubled": lambda log, record: log.extend(log[2:4]),
    "illegal": lambda log, record: log.insert(2, log[2]),
    "unfair": lambda log, record: record.dawdled.clear(),
    "unfinished": lambda log, record: log.pop(),
    "podium": lambda log, record: record.podiums[TABLE][0].update(place=3),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_named(game, kind):
    DAMAGE[kind](*game)
    assert findings(*game) == {kind}
