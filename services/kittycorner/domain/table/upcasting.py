"""Upcasting: reading the table events that earlier releases stored as today's events.

Schema 1, which 0.1.0 wrote, left two things for `evolve` to work out: a game's result, and when a stuck colour could
move again. Both are worked out here with the engine. `tests/services/test_table_upcasting.py` pins the answers, so a
change to the engine's scoring fails there until the old scoring is kept here.
"""

from datetime import datetime

from kittycorner.domain.table import events
from kittycorner.domain.table.evolve import evolve
from kittycorner.domain.table.results import ranked, scored
from kittycorner.domain.table.state import Table


def from_schema_1(table: Table | None, event: events.TableEvent, at: datetime) -> list[events.TableEvent]:
    if table and isinstance(event, events.GameEnded):
        # 0.1.0 gave places in every game, even one that nobody played.
        return [events.GameEnded(because=event.because, result=scored(table, ranked(table)))]
    if table and table.may_free_a_colour(event):
        return [event, *(events.ColourFreed(colour=colour) for colour in evolve(table, event, at).no_longer_stuck())]
    return [event]
