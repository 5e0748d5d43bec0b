"""A room and its tables driven by the pure rules alone, with a clock that the test moves."""

from datetime import UTC, datetime, timedelta

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.decide import decide as decide_room
from kittycorner.domain.room.decide import door
from kittycorner.domain.room.events import RoomOpened, RoomSettings
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.shared.actor import SYSTEM, TEACHER, Actor
from kittycorner.domain.shared.uptime import GRACE
from kittycorner.domain.table import commands as tables
from kittycorner.domain.table.decide import decide as decide_table
from kittycorner.domain.table.decide.follow_room import follow_room
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner.timer.service import may_bring_forward

CODE = "BCDFGH"
MORNING = datetime(2026, 9, 1, 9, tzinfo=UTC)


def by_its_actor(command, /, by_computer=False, **fields):
    """Unless an actor is given, the `player` of a move, an undo or the like is the actor. Otherwise the teacher is."""
    actor = SYSTEM if command in (lobby.EndRound, tables.ExpireTurn) else TEACHER
    if "player" in fields and ("player" not in command.model_fields or command is tables.Resign):
        actor = Actor(role="computer" if by_computer else "player", id=fields["player"])
    return command(**{"actor": actor, **fields})


class Story:
    def __init__(self, children=2, start=True, **settings):
        self.now = MORNING
        self.states = {}
        self.logs = {}
        self.apart = []
        chosen = RoomSettings(**{"table_size": 4, "turn_seconds": 60, "game": "classic", **settings})
        self.store(ROOM_LOG, CODE, [RoomOpened(code=CODE, teacher="f0", settings=chosen)])
        for _ in range(children):
            self.join()
        if start:
            self.order(lobby.StartRound, round=1)

    @property
    def room(self):
        return self.states[CODE]

    @property
    def tables(self):
        return [self.states[plan.id] for plan in self.room.tables if plan.id in self.states]

    @property
    def table(self):
        return self.tables[0]

    def store(self, kind, log_id, outcome):
        if outcome and not isinstance(outcome, Refusal):
            commit = kind.commit(at=self.now, events=tuple(outcome))
            before = self.states.get(log_id)
            self.states[log_id] = kind.apply(before, commit)
            self.check_the_timer_would_know(before, self.states[log_id], commit)
            self.logs.setdefault(log_id, []).append(commit.model_dump_json())
        return outcome.code if isinstance(outcome, Refusal) else [event.type for event in outcome]

    def check_the_timer_would_know(self, before, after, commit):
        """The timer sleeps through most commits, and those must never make a table due any sooner."""
        if isinstance(after, Table) and after.remind_at and not any(map(may_bring_forward, commit.events)):
            assert before.remind_at <= after.remind_at

    def join(self, namesakes=()):
        device = f"a{len(self.room.devices) + len(self.room.knocks)}"
        return self.store(ROOM_LOG, CODE, door.enter(self.room, device, "joining", self.now, namesakes))

    def order(self, command, **fields):
        """The teacher's command, which the tables then follow."""
        outcome = self.store(
            ROOM_LOG, CODE, decide_room(self.room, by_its_actor(command, code=CODE, **fields), self.now, self.apart)
        )
        self.follow()
        return outcome

    def follow(self):
        plans = self.room.tables if self.room.playing else ()
        return [
            event
            for plan in plans
            for event in self.store(
                TABLE_LOG, plan.id, follow_room(self.states.get(plan.id), self.room, plan, self.now)
            )
        ]

    def tell(self, command, table=None, **fields):
        table = table or self.table
        return self.store(
            TABLE_LOG, table.id, decide_table(table, by_its_actor(command, table=table.id, **fields), self.now)
        )

    def move(self, table=None, choice=-1):
        table = table or self.table
        moves = sorted(table.position.legal_moves(table.colour), key=lambda cells: (len(cells), cells))
        seat = table.to_move
        fields = {"turn": table.turn, "player": seat.player, "by_computer": table.is_computer(seat)}
        return self.tell(tables.PlacePiece, table, cells=moves[choice % len(moves)], **fields)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def run_out(self, table=None, late=0, downtimes=()):
        table = table or self.table
        self.now = max(self.now, table.remind_at + GRACE + timedelta(seconds=late))
        return self.tell(tables.ExpireTurn, table, turn=table.turn, due=table.remind_at, downtimes=downtimes)

    def seconds_left(self):
        return (self.table.current.clock.due - self.now).total_seconds()
