"""Follows one game and judges each stored event again, as `evolve` never does.

It shares only the engine with the services, so it also catches a fault in their `decide` or `evolve`.
"""

from collections.abc import Sequence

from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.table import events
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.operations.replay import Objection
from kittycorner_engine import VARIANTS, IllegalMove, Move, Position


def judge(referee: "Referee | None", commit: Commit[events.TableEvent]) -> "Referee | None":
    """Events are heard as they were stored, and not upcast."""
    for event in commit.events:
        if referee is not None:
            referee.hear(event, commit.schema_version)
        elif event.type == "game_started":
            referee = Referee(event)
        else:
            raise Objection(f"the log starts with {event.type}")
    return referee


def _opening(started: events.GameStarted) -> Position:
    position = Position.start(VARIANTS[started.variant], reserve_starts=started.reserve_starts)
    for piece in started.terms.setup:
        if started.terms.trade_starts:
            position = position.trade_start(piece.colour, piece.cells)
        try:
            position = position.place(piece.colour, piece.cells)
        except IllegalMove as illegal:
            raise Objection(f"{','.join(piece.cells)} can't be set up ({illegal.fault.code})") from None
    return position.as_set_up(started.terms.first_colour)


class Referee:
    def __init__(self, started: events.GameStarted) -> None:
        self.id = started.table
        self.seats = started.seats
        self.position = self._opening = _opening(started)
        self.finished = False
        self.ended_because: events.EndedBecause | None = None
        self.result: events.GameResult | None = None
        self._is_rated = started.terms.purpose is Purpose.RATED
        self._colours = range(1, len(self.position.variant.colours) + 1)
        self._turn, self._colour = 1, started.terms.first_colour - 1
        self._in_turn = self._paused = False
        self._stuck: set[int] = set()
        self._turns_left: dict[int, int] | None = None
        """By colour, once last turns are called."""
        self._movers: list[str | None] = []
        """Who placed each piece, or None for the computer."""
        self._mover = ""
        self._by_computer = {seat.player for seat in self.seats if seat.computer}
        self._gone: set[str] = set()
        self._resigned: set[str] = set()
        self._away: set[str] = set()
        self._has_clock = started.clock is not None
        self._out_of_time: dict[str, int] = {}
        """With the number of pieces on the board when they ran out. Undoing any of those brings them back."""

    @property
    def _stopped(self) -> set[str]:
        return self._gone.union(self._out_of_time) if self._out_of_time else self._gone

    def hear(self, event: events.TableEvent, schema_version: int) -> None:
        if self.finished:
            raise Objection(f"{event.type} comes after the game's end")
        # Compared by name, because `isinstance` is slow on pydantic's classes.
        if event.type == "piece_placed":
            self._end_turn(event.colour, "moves")
            self._play(event)
        elif event.type == "turn_started":
            self._start_turn(event)
        elif event.type == "turn_missed":
            self._end_turn(event.colour, "misses a turn")
        elif event.type == "move_undone":
            self._undo(event)
        elif event.type == "ran_out_of_time":
            self._run_out(event.player)
        elif event.type == "colour_stuck":
            self._insist_on_no_move(event.colour, f"{self._named(event.colour)} is called stuck, but has a move")
            self._stuck.add(event.colour)
        elif event.type == "colour_freed":
            if self.position.stuck_for_good(event.colour):
                raise Objection(f"{self._named(event.colour)} is freed, but is still stuck")
        elif event.type in ("paused", "resumed"):
            self._paused = event.type == "paused"
        elif event.type == "last_turns_called":
            self._turns_left = dict.fromkeys(self._colours, 1)
        elif event.type == "game_ended":
            self._end_game(event)
            self._check_result(event, schema_version)
        elif event.type == "game_started":
            raise Objection("the game starts a second time")
        elif isinstance(event, events.SeatChanged):
            self._change_seat(event)

    def _start_turn(self, started: events.TurnStarted) -> None:
        if self._in_turn:
            raise Objection(f"turn {started.turn} starts before turn {self._turn} is over")
        if started.turn != self._turn:
            raise Objection(f"turn {started.turn} starts, but turn {self._turn} is next")
        if started.colour != (due := self._next_colour()):
            raise Objection(f"turn {self._turn} goes to {self._named(started.colour)}, but it is {self._named(due)}'s")
        self._in_turn, self._colour, self._mover = True, started.colour, self._player_of(started.colour)

    def _next_colour(self) -> int | None:
        absent, colour = self._stopped | self._away, self._colour
        for _ in self._colours:
            colour = colour % len(self._colours) + 1
            if colour in self._stuck or (self._turns_left and not self._turns_left[colour]):
                continue
            if not absent or self._player_of(colour) not in absent:
                return colour
        return None

    def _end_turn(self, colour: int, does: str) -> None:
        if not self._in_turn:
            raise Objection(f"{self._named(colour)} {does} when it is nobody's turn")
        if colour != self._colour:
            raise Objection(f"{self._named(colour)} {does} in {self._named(self._colour)}'s turn")
        self._in_turn, self._turn = False, self._turn + 1
        if self._turns_left:
            self._turns_left[colour] -= 1

    def _play(self, move: events.PiecePlaced) -> None:
        if self._paused:
            raise Objection(f"{self._named(move.colour)} moves during a pause")
        try:
            self.position = self.position.play(move.colour, move.cells)
        except IllegalMove as illegal:
            cells = ",".join(move.cells)
            raise Objection(f"{self._named(move.colour)}'s move {cells} is illegal ({illegal.fault.code})") from None
        self._movers.append(None if self._mover in self._by_computer else self._mover)
        if not self.position.variant.flat:
            self._stuck = set(filter(self.position.stuck_for_good, self._stuck))

    def _undo(self, undone: events.MoveUndone) -> None:
        played = self.position.moves[len(self._opening.moves) :]
        if [(move.colour, set(move.cells)) for move in played[-1:]] != [(undone.colour, set(undone.cells))]:
            raise Objection(f"{','.join(undone.cells)} is undone, but it isn't the last move")
        self._out_of_time = {player: at for player, at in self._out_of_time.items() if at < len(self.position.moves)}
        self._set_up(self.position.moves[:-1])
        self._in_turn, self._turn, self._colour = False, self._turn + 1, undone.colour - 1
        self._movers.pop()
        if self._turns_left:
            self._turns_left[undone.colour] = 1 + (self._turns_left[undone.colour] if undone.keeps_last_turn else 0)

    def _run_out(self, player: str) -> None:
        if not self._has_clock or self._in_turn or player != self._mover:
            raise Objection(f"{player} runs out of time, but no game clock of theirs was running")
        self._out_of_time[player] = len(self.position.moves)
        self._set_up(self.position.moves)

    def _change_seat(self, change: events.SeatChanged) -> None:
        if all(seat.player != change.player for seat in self.seats):
            raise Objection(f"{change.player} has no seat here")
        if change.type == "seat_away":
            self._away.add(change.player)
        elif change.type in ("seat_removed", "seat_resigned"):
            self._gone.add(change.player)
        else:
            self._away.discard(change.player)
        if change.type == "seat_restored":
            self._gone.discard(change.player)
        elif change.type == "seat_resigned":
            self._resigned.add(change.player)
        elif change.type == "stand_in_began":
            self._by_computer.add(change.player)
        elif change.type == "stand_in_ended":
            self._by_computer.discard(change.player)
        if change.type in ("seat_removed", "seat_restored", "seat_resigned"):
            self._set_up(self.position.moves)

    def _set_up(self, moves: Sequence[Move]) -> None:
        position = self._opening
        for move in moves[len(position.moves) :]:
            position = position.place(move.colour, move.cells)
        for seat, colours in zip(self.seats, position.variant.colours_by_seat, strict=True):
            for colour in colours if seat.player in self._stopped else ():
                position = position.withdraw(colour)
        self.position = position
        self._stuck = {colour for colour in self._stuck if position.stuck_for_good(colour)}

    def _end_game(self, ended: events.GameEnded) -> None:
        self.finished = True
        staying = [seat for seat in self.seats if seat.player not in self._gone]
        deserted = all(seat.computer for seat in staying)
        if ended.because == "resigned" and len(staying) > 1 and not deserted:
            raise Objection("the game ends by resignation, but a person still has an opponent")
        if ended.because != "played_out" or deserted:
            return
        for colour in self._colours:
            if colour not in self._stuck and self._player_of(colour) not in self._stopped:
                self._insist_on_no_move(colour, f"the game ends as played out, but {self._named(colour)} has a move")

    def _check_result(self, ended: events.GameEnded, schema_version: int) -> None:
        """Schema 1 stored no result, and gave places in every game."""
        removed = self._gone - self._resigned
        played = any(mover and mover not in removed for mover in self._movers) or bool(self._opening.moves)
        conceded = bool(self._resigned) and not self._is_rated
        self.ended_because = ended.because
        self.result = self._score(removed, with_places=played or conceded or schema_version == 1)
        if schema_version > 1 and ended.result != self.result:
            stored, due = (result and result.model_dump_json() for result in (ended.result, self.result))
            raise Objection(f"the stored result is {stored or 'missing'}, but the moves give {due}")

    def _score(self, removed: set[str], with_places: bool) -> events.GameResult:
        position, variant = self.position, self.position.variant
        points = [position.seat_points(index) for index in range(len(self.seats))]
        ranks = list(zip((seat.player in self._gone for seat in self.seats), variant.places(points), strict=True))
        steps = sorted(set(ranks))
        seats = [
            events.SeatResult(
                points=points[index],
                printed_points=sum(map(position.printed_points, variant.colours_by_seat[index])),
                place=steps.index(ranks[index]) + 1 if with_places else None,
                removed=seat.player in removed,
            )
            for index, seat in enumerate(self.seats)
        ]
        colours = [events.ColourResult(points=position.points(one), bonus=position.bonus(one)) for one in self._colours]
        return events.GameResult(seats=tuple(seats), colours=tuple(colours))

    def _insist_on_no_move(self, colour: int, otherwise: str) -> None:
        if self.position.can_move(colour):
            raise Objection(otherwise)

    def _player_of(self, colour: int) -> str:
        first = self.position.seat_of(colour)
        if colour in self.position.variant.colours_by_seat[first]:
            return self.seats[first].player
        players = [seat.player for seat in self.seats[first:] + self.seats[:first]]
        return min(players, key=lambda player: (player in self._stopped, player in self._away))

    def _named(self, colour: int | None) -> str:
        if colour is None:
            return "nobody"
        return self.position.variant.colours[colour - 1] if colour in self._colours else f"colour {colour}"
