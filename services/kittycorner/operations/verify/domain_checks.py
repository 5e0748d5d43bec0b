"""The checks that are particular to rooms, tables, questions and profiles. Any other kind of log is only replayed."""

from collections.abc import Iterator, Mapping

from kittycorner.domain.profile.events import (
    ActivitySolved,
    GameDecided,
    ProfileEvent,
    ProgressBrought,
    RatingChanged,
    RoomFact,
)
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.room.events import (
    GameForfeited,
    ResultCorrected,
    RoomEvent,
    RoundEnded,
    RoundStarted,
    TablePlan,
)
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.table.events import TableEvent
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.operations.replay import Difference, Fold, FullReplay, Objection
from kittycorner.operations.verify.classes import fold_class, pupils_in_two_classes
from kittycorner.operations.verify.questions import check_question
from kittycorner.operations.verify.referee import Referee, judge

Places = frozenset[tuple[str, int, float]]
"""Each player on a podium, with their place and points."""


class DomainChecks:
    def __init__(self) -> None:
        self.folds: Mapping[str, Fold] = {
            ROOM_LOG.name: self._room,
            TABLE_LOG.name: self._table,
            PROFILE_LOG.name: _profile,
            CLASS_LOG.name: fold_class,
            QUESTION_LOG.name: check_question,
        }
        self._seated: dict[str, tuple[str, tuple[Seat, ...]]] = {}
        # By table: as a championship's or a club's log has them, and as the game gave them.
        self._kept_places: dict[str, Places] = {}
        self._played_places: dict[str, Places] = {}

    def take_in(self, other: "DomainChecks") -> None:
        """What it has noted of other families."""
        self._seated |= other._seated
        self._kept_places |= other._kept_places
        self._played_places |= other._played_places

    def differences(self, replay: FullReplay) -> Iterator[Difference]:
        """Between each room's log and its tables'."""
        yield from pupils_in_two_classes(replay)
        seated = {table: game for table, game in self._seated.items() if TABLE_LOG.log(table) in replay.logs}
        for plan, round_ended in _plans(replay):
            log = TABLE_LOG.log(plan.id)
            has_ended = log in replay.logs and replay.logs[log].final_rows is not None
            if seated.pop(plan.id, (plan.variant, plan.seats)) != (plan.variant, plan.seats):
                yield Difference(plan.id, 1, "its game or its seats aren't those in its room's log")
            elif round_ended and not has_ended and log not in replay.broken:
                yield Difference(plan.id, None, "its round has ended, but its log has no ending")
        for table, places in self._kept_places.items():
            if self._played_places.get(table, places) != places and TABLE_LOG.log(table) not in replay.broken:
                yield Difference(table, None, "its result isn't the one in its room's log")
        for table in seated:
            if (room := ROOM_LOG.log(room_of(table))) in replay.logs and room not in replay.broken:
                yield Difference(table, None, "its room's log doesn't seat this table")

    def scored_tables(self, replay: FullReplay) -> set[LogId]:
        """A round ends only once its scores are stored."""
        return {TABLE_LOG.log(plan.id) for plan, round_ended in _plans(replay) if round_ended}

    def _table(self, table_id: str, before: Referee | None, commit: Commit[TableEvent]) -> Referee:
        referee = judge(before, commit)
        if referee is None or referee.id != table_id:
            raise Objection("it doesn't start this table's game")
        if before is None:
            self._seated[table_id] = referee.position.variant.id, referee.seats
        if referee.result:
            results = zip(referee.seats, referee.result.seats, strict=True)
            self._played_places[table_id] = frozenset(
                (seat.player, own.place, own.points) for seat, own in results if own.place and not own.removed
            )
        return referee

    def _room(self, code: str, room: Room | None, commit: Commit[RoomEvent]) -> Room:
        for event, after in ROOM_LOG.replay(room, commit):
            if room:
                _check_format(room, event)
            for podium in event.podiums if isinstance(event, RoundEnded) else ():
                places = frozenset((place.player_id, place.place, place.points) for place in podium.places)
                self._kept_places[podium.table_id] = places
            room = after
        if room is None or room.code != code:
            raise Objection("it doesn't open this room")
        return room


def _plans(replay: FullReplay) -> Iterator[tuple[TablePlan, bool]]:
    rooms = replay.states(ROOM_LOG.name).values()
    return ((plan, played.ended) for room in rooms for played in room.rounds for plan in played.tables)


def _check_format(room: Room, event: RoomEvent) -> None:
    """In a championship or a club, nobody plays twice at once, and results are those of its own tables."""
    if not room.format.keeps_podiums:
        return
    if isinstance(event, RoundStarted):
        plans = (*(room.tables if room.playing else ()), *event.tables)
        people = [seat.player for plan in plans for seat in plan.seats if not seat.computer]
        if len(set(people)) < len(people) or event.bye in people:
            raise Objection(f"round {event.round} seats somebody twice")
    elif isinstance(event, RoundEnded):
        if [podium.table_id for podium in event.podiums] != [plan.id for plan in room.rounds[event.round - 1].tables]:
            raise Objection(f"round {event.round} ends without a podium for each of its tables")
    elif isinstance(event, GameForfeited | ResultCorrected):
        plan, about = room.plan_of(event.table), event.player if isinstance(event, GameForfeited) else event.winner
        if plan is None or about not in (None, *plan.players):
            raise Objection(f"the ruling on {event.table} isn't about a game of this room's")


def _profile(profile_id: str, profile: Profile | None, commit: Commit[ProfileEvent]) -> Profile:
    for event, after in PROFILE_LOG.replay(profile, commit):
        if profile:
            _check(profile, event)
        profile = after
    if profile is None or profile.id != profile_id:
        raise Objection("it doesn't open this profile")
    return profile


def _check(profile: Profile, event: ProfileEvent) -> None:
    """Each result must be in it once."""
    if profile.ended:
        raise Objection("it comes after the profile's end")
    if isinstance(event, GameDecided) and event.table not in profile.undecided:
        raise Objection(f"{event.table} is decided, but it isn't under way")
    if isinstance(event, ActivitySolved):
        record = profile.activity(event.activity)
        if record.solved_at or not any(tried.verdict.solved for _, tried in record.latest):
            raise Objection(f"{event.activity} is solved twice, or by no try")
    if isinstance(event, RoomFact) and profile.record.holds(event):
        raise Objection("it records a room, a game or a ruling a second time")
    if isinstance(event, ProgressBrought) and any(profile.effort(exercise).solved_at for exercise in event.solved):
        raise Objection("it brings along what was solved already")
    if isinstance(event, RatingChanged):
        history = profile.history(event.variant)
        if history and history[-1].rating != event.before:
            raise Objection(f"the rating goes on from {event.before:g}, but it was {history[-1].rating:g}")
