"""Who sits where."""

from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as some

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.past import Past
from kittycorner.domain.room.planning import plan_round
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.seating import clashes, even_tables, fill_tables, mended, separated
from kittycorner.domain.room.view import RoomViews
from tests.services.story import Story


def test_the_examples():
    assert even_tables(range(1, 14), 4) == [[1, 2, 3, 4], [5, 6, 7], [9, 10, 11], [13, 8, 12]]
    assert even_tables(range(1, 6), 2) == [[1, 2, 5], [3, 4]]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_class_size(size):
    for count in range(2, 61):
        children = list(range(count))
        tables = even_tables(children, size)
        sizes = [len(table) for table in tables]
        assert len(tables) == min(ceil(count / size), count // 2)
        assert sizes == sorted(sizes, reverse=True)
        assert 2 <= sizes[-1] <= sizes[0] <= min(sizes[-1] + 1, 4)
        kept = [table[:seats] for table, seats in zip(fill_tables(children, size), sizes, strict=False)]
        moved = [child for table, stayed in zip(tables, kept, strict=True) for child in table[len(stayed) :]]
        assert [table[: len(stayed)] for table, stayed in zip(tables, kept, strict=True)] == kept
        assert moved == sorted(set(children) - {child for table in kept for child in table})


@given(some.lists(some.integers(1, 4), min_size=2, max_size=15))
def test_mending_leaves_nobody_alone_and_tables_without_one_as_they_were(sizes):
    children = iter(range(60))
    tables = [[next(children) for _ in range(size)] for size in sizes]
    after = mended(tables, ())
    assert sorted(child for table in after for child in table) == list(range(sum(sizes)))
    assert all(2 <= len(table) <= 4 for table in after)
    assert 1 in sizes or after == tables


@given(some.integers(8, 40), some.randoms())
def test_children_kept_apart_get_different_tables(count, random):
    chosen = random.sample(range(count), 6)
    apart = list(zip(chosen[:3], chosen[3:], strict=True))
    before = even_tables(range(count), 4)
    after = separated(before, apart)
    assert not any(clashes(table, apart) for table in after)
    assert list(map(len, after)) == list(map(len, before))


@pytest.mark.parametrize(
    ("game", "size", "children", "expected"),
    [
        ("classic", 4, 1, [("duo", 1)]),
        ("classic", 2, 5, [("classic_three_colours", 0), ("duo", 0)]),
        ("junior", 4, 3, [("junior", 0), ("junior", 1)]),
        ("nexos", 4, 7, [("nexos", 0), ("nexos", 1)]),
        ("nexos", 3, 4, [("nexos_2", 0), ("nexos_2", 0)]),
    ],
)
def test_a_tables_size_picks_its_variant_and_the_computer_fills_a_leftover_seat(game, size, children, expected):
    plans = plan_round(Story(children, start=False, game=game, table_size=size).room)
    assert [(plan.variant, sum(seat.computer for seat in plan.seats)) for plan in plans] == expected


@pytest.mark.parametrize(
    ("settings", "children", "expected"),
    [
        ({"game": "classic", "two_colours_each": True}, 5, ["classic_three_colours", "classic_2"]),
        ({"game": "classic", "shared_colour": True}, 5, ["classic_3", "duo"]),
        ({"game": "gembloq"}, 5, ["gembloq_3", "gembloq_2"]),
        ({"game": "callisto", "two_colours_each": True, "shared_colour": True}, 5, ["callisto_3", "callisto_2_4"]),
        ({"game": "junior", "two_colours_each": True}, 2, ["junior"]),
        ({"game": "3d", "board": "pyramid"}, 5, ["3d_pyramid_3", "3d_pyramid_2"]),
    ],
)
def test_the_teachers_choices_pick_among_a_games_forms(settings, children, expected):
    plans = plan_round(Story(children, start=False, table_size=3, **settings).room)
    assert [plan.variant for plan in plans] == expected


def test_seating_by_standings_puts_the_leaders_together_and_newcomers_last():
    story = Story(7, start=False, table_size=3)
    story.order(lobby.Reseat, by="standings", best_first=("a7", "a5", "a3", "a1", "a2", "a4"))
    assert story.room.arrangement == (("a7", "a5", "a3"), ("a1", "a2"), ("a4", "a6"))


@pytest.mark.parametrize("children", range(5, 14))
def test_the_projected_seating_parts_a_pair_and_start_only_evens_it(children):
    story = Story(children, start=False)
    shown = RoomViews(story.room, 0, Roster(apart=(("a1", "a2"),)), Past()).view(None).teacher
    assert not any({"a1", "a2"} <= set(table) for table in shown.filling)
    for card, table in zip(shown.filling, shown.next_tables, strict=True):
        assert table.players[: len(card)] == card[: len(table.players)]


def test_whoever_joined_after_the_first_round_began_is_new_until_seated():
    story = Story()
    story.join()
    story.order(lobby.CutRoundShort, round=1)
    story.order(lobby.EndRound, round=1)
    assert story.room.newcomers == ["a3"]
    story.order(lobby.StartRound, round=2)
    assert story.room.newcomers == Story(start=False).room.newcomers == []
