"""Whatever a teacher and a class do, in any order, no table is ever stuck and replay equals the live state."""

from datetime import timedelta

from hypothesis import settings
from hypothesis import strategies as some
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.planning import plan_round
from kittycorner.domain.table import commands as tables
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.view import view_placements, view_table
from tests.services.story import CODE, Story

ANY = some.integers(0, 1_000)
GAMES = some.sampled_from(["classic", "classic", "trigon", "junior", "nexos"])
with_tables = precondition(lambda self: self.story.tables)


class Lesson(RuleBasedStateMachine):
    @initialize(children=some.integers(1, 5), size=some.integers(2, 4), timer=some.sampled_from([None, 30, 30]))
    def open(self, children, size, timer):
        self.story = Story(children, table_size=size, turn_seconds=timer)
        self.turns = {}

    def table(self, pick):
        return self.story.tables[pick % len(self.story.tables)]

    def child(self, pick):
        return self.story.room.joined[pick % len(self.story.room.joined)]

    @with_tables
    @rule(table=ANY, choice=ANY, times=some.sampled_from([1, 1, 3, 25]), absent=some.integers(0, 4))
    def play(self, table, choice, times, absent):
        for _ in range(times):
            now = self.table(table)
            if now.colour == absent and now.remind_at:
                self.story.run_out(now)
            elif now.to_move:
                self.story.move(now, choice)

    @with_tables
    @rule(table=ANY, times=some.integers(1, 8), late=some.sampled_from([0, 0, 9]))
    def time_runs_out(self, table, times, late):
        for _ in range(times):
            if self.table(table).remind_at:
                self.story.run_out(self.table(table), late)

    @with_tables
    @rule(table=ANY, command=some.sampled_from([tables.SkipTurn, tables.UndoMove]), stale=some.integers(0, 1))
    def skip_or_undo(self, table, command, stale):
        self.story.tell(command, self.table(table), turn=self.table(table).turn - stale)

    @with_tables
    @rule(table=ANY, paused=some.booleans())
    def pause_one(self, table, paused):
        self.story.tell(tables.PauseTable, self.table(table), paused=paused)

    @with_tables
    @rule(table=ANY, child=ANY, to_computer=some.none() | some.booleans())
    def come_back_or_hand_over(self, table, child, to_computer):
        if to_computer is None:
            self.story.tell(tables.GiveSignOfLife, self.table(table), player=self.child(child))
        else:
            self.story.tell(tables.HandSeatOver, self.table(table), player=self.child(child), to_computer=to_computer)

    @rule(seconds=some.integers(0, 20), joins=some.booleans())
    def wait(self, seconds, joins):
        self.story.wait(seconds)
        if joins:
            self.story.join()

    @rule(child=ANY, command=some.sampled_from([lobby.RemovePlayer, lobby.RestorePlayer]))
    def remove_or_restore(self, child, command):
        self.story.order(command, player=self.child(child))

    @rule(child=ANY, allowance=some.sampled_from(["usual", "extra", "no_timer"]))
    def allow(self, child, allowance):
        self.story.order(lobby.SetAllowance, player=self.child(child), allowance=allowance)

    @rule(child=ANY, other=ANY, table=some.integers(1, 4), by=some.sampled_from([None, "shuffle", "joining"]))
    def rearrange(self, child, other, table, by):
        if self.child(child) != self.child(other):
            self.story.apart.append((self.child(child), self.child(other)))
        if by:
            self.story.order(lobby.Reseat, by=by)
        self.story.order(lobby.MovePlayer, player=self.child(child), table_number=table)

    @rule(size=some.integers(2, 4), game=GAMES, mark_away=some.booleans())
    def change_settings(self, size, game, mark_away):
        self.story.order(lobby.ChangeSettings, changes={"table_size": size, "game": game, "mark_away": mark_away})

    @rule(paused=some.none() | some.booleans())
    def pause_all_or_save(self, paused):
        self.story.order(lobby.SaveRoom) if paused is None else self.story.order(lobby.PauseRoom, paused=paused)

    @rule(minutes=some.none() | some.integers(1, 10))
    def set_bell(self, minutes):
        self.story.order(lobby.ChooseBell, bell=minutes and self.story.now + timedelta(minutes=minutes))

    @rule(command=some.sampled_from([lobby.CallLastTurns, lobby.CutRoundShort, *[lobby.StartRound] * 3]))
    def end_or_start(self, command):
        number = self.story.room.round_number
        if all(table.finished for table in self.story.tables):
            self.story.order(lobby.EndRound, round=number)
        self.story.order(command, round=number + (command is lobby.StartRound))

    @invariant()
    def no_table_is_stuck(self):
        assert self.story.follow() == []
        for table in (table for table in self.story.tables if not table.finished):
            assert table.to_move or table.pace.pause or table.remind_at
            assert not table.deserted
            if table.to_move:
                assert table.position.can_move(table.colour)
                assert table.to_move.player not in table.attendance.removed | table.attendance.away
            if table.pace.pause and table.pace.pause.because == "everyone_away":
                assert table.everyone_away
                assert table.pace.last_turns is None
            for player in table.players:
                view_table(table, 0, player)
            view_placements(table, 0, table.players[0])

    @invariant()
    def turn_numbers_only_go_up(self):
        for table in self.story.tables:
            assert table.turn >= self.turns.get(table.id, 1)
            self.turns[table.id] = table.turn

    @invariant()
    def the_next_round_seats_everybody_once(self):
        seats = [seat for plan in plan_round(self.story.room, self.story.apart) for seat in plan.seats]
        assert sorted(seat.player for seat in seats if not seat.computer) == sorted(self.story.room.players)

    def teardown(self):
        if not hasattr(self, "story"):
            return
        self.last_turns_end_every_game()
        for log_id, log in self.story.logs.items():
            kind, replayed = ROOM_LOG if log_id == CODE else TABLE_LOG, None
            for stored in log:
                replayed = kind.apply(replayed, kind.parse(stored))
            assert replayed == self.story.states[log_id]

    def last_turns_end_every_game(self):
        self.story.order(lobby.CallLastTurns, round=self.story.room.round_number)
        self.story.order(lobby.PauseRoom, paused=False)
        for index in range(len(self.story.tables)):
            for _ in self.table(index).position.variant.colours:
                if self.table(index).to_move:
                    self.story.move(self.table(index))
            assert self.table(index).finished


TestLesson = Lesson.TestCase
TestLesson.settings = settings(deadline=None, max_examples=60, stateful_step_count=40, derandomize=True)
