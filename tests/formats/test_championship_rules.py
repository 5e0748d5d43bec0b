"""A championship's points, tie-breaks and rulings, what each member sees of it, and how long it waits."""

from datetime import timedelta

from pydantic import TypeAdapter

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.formats.championship import Game, Record, standings_of
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.actor import Actor
from tests.formats.contest import Contest, won_by
from tests.services.story import MORNING
from tests.services.test_saving_and_the_bell import DAY, HOUR, RETENTION, left_until


def championship(children, **options):
    story = Contest(children, "championship", **options)
    story.order(lobby.StartRound, round=1)
    return story


def points_in(story):
    return {one.player_id: one.points for one in story.view().championship.standings}


def ranked(*games):
    """Each game is two letters, and their squares."""
    records = {}
    for number, (players, *squares) in enumerate(games):
        for me, other, mine, theirs in ((*players, *squares), (*players[::-1], *squares[::-1])):
            points = 1 if mine > theirs else 0.5 if mine == theirs else 0
            records.setdefault(me, Record()).games[number] = Game(other, points, mine)
    return [(one.player, one.place, one.tie_break) for one in standings_of(sorted(records), records)]


def test_a_win_is_one_a_tie_a_half_a_bye_one_and_a_game_that_nobody_played_nothing():
    story = championship(7)
    won, tied, unplayed = (plan.players for plan in story.room.tables)
    story.join()
    assert set(points_in(story).values()) == {0}
    story.end(story.room.round, lambda plan: {1: [60, 50], 2: [55, 55], 3: None}[plan.number])
    points, bye = points_in(story), story.view().championship.bye
    assert [points[player] for player in (*won, *tied, *unplayed, bye, "a8")] == [1, 0, 0.5, 0.5, 0, 0, 1, 0]


def test_ties_are_broken_by_opponents_points_then_their_own_game_then_squares():
    assert ranked(("ac", 9, 1), ("bd", 20, 1), ("ce", 9, 1), ("cf", 9, 1))[:3] == [
        ("c", 1, None),
        ("a", 2, "opponents"),
        ("b", 3, "opponents"),
    ]
    all_play_all = [("ba", 2, 1), ("ac", 50, 1), ("ad", 50, 1), ("bc", 2, 1), ("db", 2, 1), ("cd", 2, 1)]
    assert ranked(*all_play_all) == [("b", 1, "meeting"), ("a", 2, "meeting"), ("c", 3, "meeting"), ("d", 4, "meeting")]
    assert ranked(("ab", 9, 1), ("cd", 8, 2), ("ef", 8, 3)) == [
        *(("a", 1, "squares"), ("c", 2, "shared"), ("e", 2, "shared")),
        *(("f", 4, "squares"), ("d", 5, "squares"), ("b", 6, "squares")),
    ]
    assert ranked(("ab", 9, 1)) == [("a", 1, None), ("b", 2, None)]


def test_round_one_settles_the_rounds_and_the_teacher_can_add_to_them_or_finish_early():
    story = championship(8)
    story.join()
    view = story.view().championship
    assert (view.rounds, view.suggested_rounds) == (3, 4)
    story.end(story.room.round, won_by())
    assert story.order(lobby.ChangeSettings, changes={"rounds": None}) == "bad_request"
    story.order(lobby.ChangeSettings, changes={"rounds": 1})
    assert story.view().championship.finished
    assert story.order(lobby.StartRound, round=2) == "championship_over"
    story.order(lobby.ChangeSettings, changes={"rounds": 2})
    assert story.order(lobby.StartRound, round=2, absent=tuple(story.room.players[1:])) == "too_few_players"
    assert story.order(lobby.StartRound, round=2) == ["round_started"]
    assert story.order(lobby.StartRound, round=2) == []
    assert story.order(lobby.ChangeSettings, changes={"table_size": 4}) == "bad_request"
    assert story.order(lobby.ChangeSettings, changes={"format": "lesson"}) == "wrong_format"
    assert story.order(lobby.Reseat, by="shuffle") == "wrong_format"


def test_a_forfeit_ends_the_game_and_a_correction_takes_its_place():
    story = championship(2, with_tables=True)
    (plan,), (leader, other) = story.room.tables, story.table.players
    story.move()
    forfeit = {"table_id": plan.id, "player": leader}
    assert story.order(lobby.ForfeitGame, actor=Actor.playing_as(other), **forfeit) == "teacher_only"
    assert story.order(lobby.ForfeitGame, table_id=plan.id, player="a9") == "unknown_player"
    assert story.order(lobby.ForfeitGame, table_id=f"{story.room.code}-2-1", player=leader) == "unknown_table"
    assert [story.order(lobby.ForfeitGame, **forfeit) for _ in range(2)] == [["game_forfeited"], []]
    assert (story.table.ended_because, story.table.places) == ("ruling", [2, 1])
    story.end(story.room.round, won_by(other))
    assert points_in(story) == {leader: 0, other: 1}
    story.order(lobby.ForfeitGame, table_id=plan.id, player=other)
    assert points_in(story) == {leader: 0, other: 0}
    story.order(lobby.CorrectResult, table_id=plan.id, winner=None)
    assert points_in(story) == {leader: 0.5, other: 0.5}
    story.order(lobby.CorrectResult, table_id=plan.id, winner=leader)
    assert points_in(story) == {leader: 1, other: 0}
    assert [ruling.kind for ruling in story.view(other).championship.rulings] == ["forfeit"] * 2 + ["correction"] * 2
    assert TypeAdapter(Room).validate_json(TypeAdapter(Room).dump_json(story.room)) == story.room


def test_the_opponent_of_a_child_who_is_removed_wins_without_moving():
    story = championship(2)
    story.order(lobby.RemovePlayer, player="a1")
    story.end(story.room.round, lambda _: None)
    assert points_in(story) == {"a2": 1}


def test_a_child_sees_the_top_ten_and_their_own_place_and_no_name_until_they_have_been_in_a_round():
    story = championship(30)
    story.end(story.room.round, lambda plan: [60 + plan.number, plan.number])
    story.join()
    everybody = story.view().championship.standings
    assert story.view(everybody[3].player_id).championship.standings == everybody[:10]
    assert story.view(everybody[25].player_id).championship.standings == [*everybody[:10], everybody[25]]
    story.order(lobby.StartRound, round=2, absent=("a1", "a31"))
    assert [len(story.view(viewer).players) for viewer in ("a1", "a31")] == [31, 1]


def test_it_holds_256():
    story = Contest(256, "championship")
    assert story.join() == "room_full"


def test_it_waits_sixty_days_and_a_child_who_types_their_name_then_asks_for_their_seat():
    story = championship(4)
    story.end(story.room.round, won_by())
    assert story.join(namesakes=["a1"]) == ["player_joined"]
    assert RETENTION.expiry(story.room, None).personal_rows > MORNING + 60 * DAY
    assert left_until(story, MORNING + 60 * DAY) == []
    assert (story.join(namesakes=["a1"]), story.join()) == (["knocked"], ["player_joined"])
    assert story.order(lobby.StartRound, round=2) == ["round_started"]
    assert left_until(story, story.now + 60 * DAY + 4 * HOUR) == ["room_closed"]


def test_one_that_is_left_paused_is_saved_for_as_long():
    story = championship(2)
    story.order(lobby.PauseRoom, paused=True)
    assert left_until(story, MORNING + 4 * HOUR) == ["pause_ordered", "lesson_saved"]
    assert story.room.saved_until - story.now == timedelta(days=60)
    assert left_until(story, story.room.saved_until - HOUR) == []
