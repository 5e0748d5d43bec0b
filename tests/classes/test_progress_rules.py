"""Trends, concerns, levels, awards and bringing a profile along, by the pure rules alone."""

from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from kittycorner.domain.profile import events
from kittycorner.domain.profile.awards import awards_of
from kittycorner.domain.profile.bringing import bring
from kittycorner.domain.profile.evolve import evolve
from kittycorner.domain.profile.record import feats_at
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.summary import Summary
from kittycorner.domain.progress.overview import view_overview
from kittycorner.domain.school_class.events import Pupil
from kittycorner.domain.school_class.homework import Assignment, Homework, LevelToBeat
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.table.state import Attendance
from kittycorner_engine import VARIANTS
from tests.services.story import MORNING
from tests.services.test_profile_rules import Career


def after(*happenings, profile=None):
    profile = profile or Profile("A" * 32, MORNING)
    for event in happenings:
        profile = evolve(profile, event, MORNING)
    return profile


def rated(table, level, outcome):
    game = {"table": table, "variant": "duo", "level": level}
    return (
        events.GameBegun(**game, purpose=Purpose.RATED, stake=None, player="me", seat=0),
        events.GameDecided(table=table, outcome=outcome, by="play"),
        events.RatingChanged(**game, level_rating=900, outcome=outcome, by="play", before=800, rating=850, deviation=9),
    )


TABLES = count()


def played(share, pieces=15, ended_early=False):
    return events.LessonGamePlayed(
        **{"table": str(next(TABLES)), "started_at": MORNING, "variant": "duo", "player": "me", "seats": 2},
        **{"computers": 0, "place": 1, "points": share, "squares": share, "squares_in_all": 100, "pieces": pieces},
        **{"pieces_in_all": 21, "moved": True, "stood_in": False, "had_moves_left": ended_early},
        ended_because="bell" if ended_early else "played_out",
    )


def overview_of(*games):
    pupils, summary = {"a": Pupil(id="a", card="", cat=0)}, Summary.of(after(*games))
    group = SchoolClass("BCDFGHJK", MORNING, MORNING, "t", {}, pupils=pupils, joined_at={"a": MORNING})
    return view_overview(group, {"a": summary}, {"a": {}}, MORNING).pupils[0]


def test_games_that_the_bell_ends_make_a_trend_but_for_a_short_one_and_are_no_concern():
    seen = overview_of(*(played(*game, ended_early=True) for game in ((30, 9), (34, 9), (12, 3), (40, 9), (44, 10))))
    assert (seen.trend.latest, seen.trend.change, seen.concerns) == ((30, 34, 40, 44), 10, [])
    assert overview_of(played(70), played(20, 4, ended_early=True), played(25, 6)).trend.latest == (70, 25)


@pytest.mark.parametrize(
    ("shares", "change", "concerns"),
    [
        ((30,), None, []),
        ((30, 45), None, [("few_squares", 38)]),
        ((40, 50, 60, 70), 20, []),
        ((80, 80, 80, 85, 85, 20), -17, []),
        ((80, 80, 80, 65, 60, 55), -20, [("slipping", 20)]),
    ],
)
def test_one_bad_game_is_no_concern_but_a_run_of_them_is(shares, change, concerns):
    seen = overview_of(*map(played, shares))
    assert (seen.trend.change, [(one.code, one.count) for one in seen.concerns]) == (change, concerns)


def test_a_win_beats_every_lower_level_and_a_tie_beats_none():
    profile = after(*rated("one", 3, "won"), *rated("two", 4, "tied"))
    levels = tuple(LevelToBeat(variant="duo", level=level) for level in (2, 3, 4, 5))
    homework = Homework("h", MORNING, Assignment(levels=levels, due=MORNING.date()))
    assert [mark.status for mark in homework.marks(profile.efforts)] == ["solved", "solved", "tried", "not_started"]
    assert (profile.levels_beaten, awards_of(profile)) == ({"duo": 3}, ["level_3"])
    assert [homework.days_overdue(MORNING + timedelta(hours=hours)) for hours in (24, 36)] == [0, 1]


def test_bringing_keeps_the_better_trophy_and_the_rating_with_more_games():
    trophies = events.TrophyWon(stop="vancouver", trophy="gold"), events.TrophyWon(stop="dakar", trophy="bronze")
    old = after(*rated("one", 2, "won"), *rated("two", 2, "lost"), *trophies)
    own = after(*rated("own", 1, "won"), events.TrophyWon(stop="dakar", trophy="silver"))
    both = after(*bring(own, old), profile=own)
    assert both.trophies == {"vancouver": "gold", "dakar": "silver"}
    assert [change.table for change in both.history("duo")] == ["brought-0", "brought-1"]
    assert (both.levels_beaten, both.effort("level.duo.1").brought) == ({"duo": 2}, False)
    assert bring(both, old) == []


@pytest.mark.parametrize(
    ("smallest_last", "feats"), [(True, ("every_piece", "smallest_last")), (False, ("every_piece",))]
)
def test_a_feat_takes_every_piece_placed_by_the_child_themselves(smallest_last, feats):
    table = Career().begin()
    assert feats_at(table, "me") == ()
    position, board = table.position, VARIANTS["duo"].board
    for piece in sorted(position.variant.pieces, key=lambda piece: piece.size, reverse=smallest_last):
        position = position.place(1, _room_for(position, piece, board))
    assert feats_at(replace(table, position=position), "me") == feats
    assert feats_at(replace(table, position=position, attendance=Attendance(stand_ins=frozenset({"me"}))), "me") == ()


def _room_for(position, piece, board):
    taken = {cell for move in position.moves for cell in move.cells}
    free = {board.grid.name_of(point) for point in board.points} - taken
    shifts = ([board.grid.name_of((x + a, y + b)) for a, b in piece.cells] for x, y in board.points)
    return next(cells for cells in shifts if free.issuperset(cells))
