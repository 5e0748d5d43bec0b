"""The practice board before its first move."""

from datetime import UTC, datetime
from functools import cache

from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.room.solo_plan import SoloChoice, plan_game
from kittycorner.domain.shared.ids import table_id
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.domain.table.view import PracticeOpening, view_placements, view_table

NOBODY_YET = "you"


@cache
def practice_opening(variant: str) -> PracticeOpening:
    """Raises Refused. A variant's first use takes a moment."""
    game = plan_game(NOBODY_YET, SoloChoice.practice(variant))
    plan = TablePlan(id=table_id("practice", 1, 1), number=1, variant=variant, seats=game.seats, terms=game.terms)
    # There is no clock, so any time will do.
    table = Draft.starting(plan, 1, TimeControl(), datetime.fromtimestamp(0, UTC)).play_on().table
    placements = view_placements(table, 0, NOBODY_YET)
    return PracticeOpening(player_id=NOBODY_YET, table=view_table(table, 0, NOBODY_YET), placements=placements)
