"""Every kind of table event, for every reason that it can have, is put into words."""

from datetime import UTC, datetime, timedelta
from itertools import product
from typing import Literal, get_args, get_origin

import pytest

from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.table import events
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.gateway.console.cast import Cast
from kittycorner.gateway.console.wording import words_for

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
SEATS = (Seat(player="ada"), Seat(player="computer-1", computer=True))
PLAN = TablePlan(id="BCDFGH-1-1", number=1, variant="duo", seats=SEATS)
KINDS = get_args(get_args(events.TableEvent)[0])
SAMPLES = {
    **dict.fromkeys(["colour", "turn", "round"], 1),
    **dict.fromkeys(["due", "until", "bell"], NOW + timedelta(minutes=5)),
    **{"player": "ada", "cells": ("e10",), "turn_seconds": 60, "mark_away": True, "spans": ()},
}


def every_event():
    for kind in KINDS:
        fields = {name: field.annotation for name, field in kind.model_fields.items()}
        choices = {name: get_args(hint) for name, hint in fields.items() if get_origin(hint) is Literal}
        for chosen in product(*choices.values()):
            yield kind.model_construct(**SAMPLES | dict(zip(choices, chosen, strict=True)))


def draft():
    return Draft.starting(PLAN, 1, TimeControl(60), NOW).play_on()


def test_no_two_kinds_or_reasons_read_alike():
    cast = Cast(draft().table, {"ada": "Ada"})
    worded = [words_for(event, cast, NOW) for event in every_event()]
    assert all(words.who and words.what for words in worded)
    assert len(set(worded)) == len(worded) > len(KINDS)


@pytest.mark.parametrize(
    ("names", "colour", "who"),
    [
        ({"ada": "Ada"}, 1, "Ada (Purple)"),
        ({"ada": "ليلى"}, 1, "\u2068ليلى\u2069 (Purple)"),
        ({}, 1, "Purple"),
        ({}, 2, "Computer (Orange)"),
    ],
)
def test_a_mover_goes_by_name_or_else_by_colour(names, colour, who):
    assert words_for(events.PiecePlaced(colour=colour, cells=("e10",)), Cast(draft().table, names), NOW).who == who


def test_a_child_is_not_credited_with_a_stand_ins_move():
    table = draft().add(events.SeatChanged(type="stand_in_began", player="ada")).table
    placed = events.PiecePlaced(colour=1, cells=("e10",))
    assert words_for(placed, Cast(table, {"ada": "Ada"}), NOW).who == "Computer, for Ada (Purple)"


def test_a_table_that_wakes_by_itself_is_not_put_down_to_the_teacher():
    empty = draft().add(events.SeatChanged(type="seat_away", player="ada")).add(events.Paused(because="everyone_away"))
    assert words_for(events.Resumed(), Cast(empty.table, {}), NOW).who == "Teacher"
    back = empty.add(events.SeatChanged(type="seat_back", player="ada"))
    assert words_for(events.Resumed(), Cast(back.table, {}), NOW).who == "Table"
