"""Who plays whom at a club, its ladder, and when it is open."""

from datetime import timedelta

from pydantic import TypeAdapter

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.decide import club
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.actor import Actor
from tests.formats.contest import Contest, won_by
from tests.services.story import CODE, MORNING
from tests.services.test_saving_and_the_bell import DAY, HOUR, RETENTION, left_until


class Club(Contest):
    def __init__(self, children, **options):
        super().__init__(children, "club", **options)

    def ready(self, *players, **wish):
        return [self.order(lobby.GetReady, actor=Actor.playing_as(player), **wish) for player in players][-1]

    @property
    def games(self):
        return [set(plan.players) for plan in self.room.tables]

    def finish(self, *winners):
        for played in self.room.rounds_in_play:
            self.end(played, won_by(*winners))

    def play(self, winner, loser):
        self.ready(winner, friend=int(loser[1:]))
        self.ready(loser, friend=int(winner[1:]))
        self.finish(winner)

    def run_on(self, **time):
        """Wakes the rules only when they have asked to be, as the timer does."""
        until = self.now + timedelta(**time)
        while (due := club.next_due(self.room, self.now, self._idle_at)) and due <= until:
            self.now = due
            self.store(ROOM_LOG, CODE, club.when_due(self.room, due, self._idle_at, self.apart))
            self.follow()
        self.now = until

    @property
    def _idle_at(self):
        return RETENTION.club_idle_at(self.room, None)


def test_a_table_starts_as_soon_as_there_are_enough_and_ends_by_itself():
    story = Club(6, with_tables=True)
    assert [story.ready("a1"), story.ready("a1")] == [["player_ready"], []]
    assert story.ready("a2") == ["player_ready", "round_started"]
    story.ready("a3", "a4", "a1")
    assert story.games == [{"a1", "a2"}, {"a3", "a4"}]
    story.end(story.room.rounds[0], won_by("a1"))
    story.ready("a5", "a6")
    assert [table.id for table in story.view().tables] == [f"{CODE}-3-1", f"{CODE}-2-2"]
    assert (len(story.view("a1").podiums), story.view("a3").podiums, story.view().round) == (1, [], 0)
    assert story.order(lobby.StartRound, round=4) == "wrong_format"
    assert TypeAdapter(Room).validate_json(TypeAdapter(Room).dump_json(story.room)) == story.room


def test_two_who_have_just_played_wait_a_moment_for_somebody_else():
    story = Club(4)
    story.ready("a1", "a2", "a3", "a4")
    story.finish()
    story.ready("a1", "a2")
    assert story.games == []
    story.ready("a3", "a4")
    assert story.games == [{"a1", "a3"}, {"a2", "a4"}]
    story.finish()
    story.ready("a1", "a3")
    story.run_on(seconds=5)
    assert story.games == [{"a1", "a3"}]


def test_with_nobody_else_to_come_they_play_again_at_once_and_swap_the_first_move():
    story = Club(2)
    for first in ("a1", "a2", "a1"):
        story.ready("a1", "a2")
        assert story.room.tables[0].players[0] == first
        story.finish()


def test_it_prefers_similar_strength():
    story = Club(5)
    for _ in range(3):
        story.play("a1", "a2")
        story.play("a3", "a4")
    story.ready("a4", "a1", "a3", "a2")
    assert story.games == [{"a1", "a3"}, {"a2", "a4"}]


def test_friends_choose_each_other_unless_they_are_kept_apart():
    story = Club(4)
    story.apart = [("a3", "a4")]
    assert [story.ready("a1", friend=number) for number in (1, 5)] == ["unknown_friend"] * 2
    story.ready("a1", friend=2)
    story.ready("a3")
    assert (story.games, story.view("a2").club.asked_by) == ([], [1])
    story.ready("a2", friend=1)
    story.ready("a4")
    story.run_on(minutes=1)
    story.ready("a3", friend=4)
    story.ready("a4", friend=3)
    assert (story.games, story.view("a4").club.asked_by) == ([{"a1", "a2"}], [])


def test_after_thirty_seconds_alone_a_child_may_play_the_computer_which_is_not_on_the_ladder():
    story = Club(2)
    story.ready("a1")
    story.run_on(seconds=29)
    assert story.ready("a1", computer=True) == "too_soon"
    story.run_on(seconds=1)
    assert story.view("a1").club.ready[0].computer_at == story.now
    story.ready("a1", computer=True)
    assert story.games == [{"a1", "computer-1"}]
    story.finish("a1")
    assert (story.view().club.ladder, [one.id for one in story.view("a1").players]) == ([], ["a1"])


def test_after_thirty_seconds_fewer_are_enough_and_after_five_minutes_a_child_has_to_ask_again():
    story = Club(5, table_size=4)
    story.ready("a1", "a2", "a3")
    story.run_on(seconds=29)
    assert story.games == []
    story.run_on(seconds=1)
    story.ready("a4")
    story.run_on(minutes=5)
    assert (story.games, story.view().club.ready) == ([{"a1", "a2", "a3"}], [])


def test_a_child_who_stops_waiting_or_is_removed_gets_no_table():
    story = Club(3)
    story.ready("a1")
    story.order(lobby.StopWaiting, actor=Actor.playing_as("a1"))
    story.ready("a2")
    story.order(lobby.RemovePlayer, player="a2")
    assert story.ready("a3") == ["player_ready"]


def test_the_ladder_gives_a_child_the_top_ten_and_their_own_rung_and_only_the_names_that_go_with_those():
    story = Club(25)
    for winner in (1, *range(1, 13)):
        story.play(f"a{winner}", f"a{winner + 12}")
    ladder, seen = story.view().club.ladder, story.view("a24")
    assert [(rung.points, rung.place) for rung in (*ladder[:3], ladder[-1])] == [(2, 1), (1, 2), (1, 2), (0, 13)]
    assert [rung.player_id for rung in seen.club.ladder] == [*(f"a{number}" for number in range(1, 11)), "a24"]
    assert {one.id for one in seen.players} == {*(rung.player_id for rung in seen.club.ladder), "a12"}
    assert [one.id for one in story.view("a25").players] == ["a25"]


def test_a_club_plays_more_than_a_hundred_games_and_its_view_stops_growing():
    story, sizes = Club(2), []
    for _ in range(150):
        story.play("a1", "a2")
        sizes.append(len(story.view().teacher.games))
    assert (story.view().club.games, sizes[19:]) == (150, [20] * 131)


def test_shutting_pauses_the_games_and_sends_away_those_who_wait():
    story = Club(5, with_tables=True)
    story.ready("a1", "a2", "a3", "a4", "a5")
    story.order(lobby.PauseRoom, paused=True)
    assert (story.ready("a5"), story.view().club.ready) == ("club_shut", [])
    assert all(table.pace.pause for table in story.tables)
    story.end(story.room.rounds[0], won_by())
    assert not story.view().club.open
    story.order(lobby.PauseRoom, paused=False)
    story.ready("a1", "a5")
    assert [table.pace.pause for table in story.tables] == [None, None]


def test_a_term_of_games_adds_little_to_a_clubs_state_and_each_can_still_be_read():
    story, adapter, sizes, played = Club(2), TypeAdapter(Room), [], []
    for _ in range(2):
        for _ in range(100):
            story.play("a1", "a2")
            played.append(story.room.round)
        sizes.append(len(stored := adapter.dump_json(story.room)))
    assert sizes[1] - sizes[0] < 100 * 30
    room = adapter.validate_json(stored)
    assert (room, list(room.rounds), room.round_number) == (story.room, played, 200)
    assert (room.plan_of(played[60].tables[0].id), list(room.rounds[95:-5])) == (played[60].tables[0], played[95:-5])


def test_a_game_that_outlasts_many_others_can_still_end():
    story = Club(4)
    story.ready("a3", friend=4)
    story.ready("a4", friend=3)
    for _ in range(80):
        story.ready("a1", friend=2)
        story.ready("a2", friend=1)
        story.end(story.room.round, won_by("a1"))
    story.finish("a3")
    assert [played.ended for played in story.room.rounds] == [True] * 81


def test_an_idle_club_shuts_and_ends_its_games_and_keeps_its_code_through_a_holiday():
    story = Club(2, with_tables=True)
    story.ready("a1", "a2")
    story.run_on(minutes=29)
    assert story.view().club.open
    story.run_on(minutes=1)
    assert (story.view().club.open, story.table.ended_because) == (False, "cut_short")
    story.finish()
    assert left_until(story, story.now + 60 * DAY) == []
    story.order(lobby.PauseRoom, paused=False)
    assert story.view("a1").podiums == []
    assert story.ready("a1", "a2") == ["player_ready", "round_started"]


def test_children_cannot_keep_it_open_and_the_bell_shuts_it():
    story = Club(2)
    while story.view().club.open:
        story.play("a1", "a2")
        story.run_on(minutes=10)
    assert story.now == MORNING + 3 * HOUR
    story.order(lobby.PauseRoom, paused=False)
    story.order(lobby.ChooseBell, bell=story.now + timedelta(minutes=10))
    story.run_on(minutes=9)
    assert story.ready("a1") == "closing_time"
    story.run_on(minutes=1)
    assert story.ready("a1") == "club_shut"
    assert story.order(lobby.PauseRoom, paused=False) == ["bell_chosen", "pause_ordered"]
