"""What 0.1.0 stored reads as it did. If a change to scoring fails these, keep the old scoring in the upcaster."""

import json
import sqlite3
from contextlib import closing
from dataclasses import astuple
from pathlib import Path
from random import Random

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.table import commands as tables
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner_engine import VARIANTS
from tests.operators.test_verify import differences
from tests.services.story import Story

RELEASED = Path(__file__).parent.parent / "released" / "0.1.0"


def replayed(entries):
    table = None
    for entry in entries:
        table = TABLE_LOG.apply(table, TABLE_LOG.commit.model_validate_json(entry))
    return table


def as_schema_1(entry):
    commit = json.loads(entry)
    kept = (event for event in commit["events"] if event["type"] != "colour_freed")
    events = [{name: event[name] for name in event if name not in ("result", "keeps_last_turn")} for event in kept]
    return json.dumps(commit | {"schema_version": 1, "events": events})


def rewrite_as_schema_1(story):
    story.logs[story.table.id] = list(map(as_schema_1, story.logs[story.table.id]))
    return replayed(story.logs[story.table.id])


def test_the_released_games_keep_their_points_and_places():
    logs = {}
    with closing(sqlite3.connect(":memory:")) as sql:
        sql.executescript((RELEASED / "logs.sql").read_text(encoding="utf-8"))
        for _, kind, log, _, data, *_ in sql.execute("SELECT * FROM entries ORDER BY 1"):
            if kind == "table":
                logs.setdefault(log, []).append(data)
    results = {table.id: table.result for table in map(replayed, logs.values()) if table.finished}
    assert {
        table: [(seat.points, seat.printed_points, seat.place) for seat in result.seats]
        for table, result in results.items()
    } == {
        "QJBZBN-1-1": [(5, 5, 2), (10, 10, 1)],
        "HDKRKZ-1-1": [(10, -79, 1), (0, -89, 2)],
        "HDKRKZ-1-2": [(0, -89, 1), (0, -89, 1)],
        "CGCLRXLZPMZNXGDS-1-1": [(6, -83, 2), (0, -89, 1)],
        "CJTXPZSWKCLZXWQR-1-1": [(104, 15, 1), (33, -56, 2)],
        "XHHVVDBCPZKPGBMK-1-1": [(0, -89, 2), (0, -89, 1)],
        "PTHGVNRJRQQKVNCQ-1-1": [(78, -11, 1), (49, -40, 2)],
    }


@pytest.mark.parametrize(
    ("variant", "scoring"),
    [
        ("classic", (1, 15, 5, True, False)),
        ("trigon", (1, 15, 5, True, False)),
        ("junior", (1, 0, 0, True, False)),
        ("nexos", (1, 10, 0, True, False)),
        ("gembloq", (0.25, 0, 0, True, False)),
        ("callisto", (1, 0, 0, False, True)),
    ],
)
def test_every_flat_game_is_scored_as_in_0_1_0(variant, scoring):
    forms = [form for form in VARIANTS.values() if form.game == VARIANTS[variant].game]
    assert {astuple(form.scoring) for form in forms} == {scoring}


@pytest.mark.parametrize("game", ["classic", "3d"])
def test_a_stuck_colour_is_freed_as_it_was_without_the_event(game):
    story, rng = Story(children=4, game=game, board="tower", mark_away=False), Random(0)
    while not story.table.history.stuck:
        story.move(choice=rng.randrange(1000))
    while story.table.history.stuck:
        assert "move_undone" in story.tell(tables.UndoMove, turn=story.table.turn)
    assert replayed(map(as_schema_1, story.logs[story.table.id])) == story.table
    while not story.table.finished:
        story.run_out() if rng.random() < 0.5 else story.move(choice=rng.randrange(1000))
    assert (rewrite_as_schema_1(story), differences(story)) == (story.table, [])


def test_an_old_undo_during_last_turns_adds_no_turn():
    story = Story()
    story.move()
    story.order(lobby.CallLastTurns, round=1)
    story.tell(tables.UndoMove, turn=2)
    assert rewrite_as_schema_1(story).pace.last_turns == (1, 2)
