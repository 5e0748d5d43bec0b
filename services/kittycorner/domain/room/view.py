"""What a member of a room sees of it."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from kittycorner.domain.room.events import ClosedBecause, RoomSettings, SoloPlan
from kittycorner.domain.room.planning import fill_in_order, plan_round, present_seating
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.podium import Podium, Podiums, Standing
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.eventsourcing.core.message import Message


class PlayerView(Message):
    id: str
    name: str = Field(
        description='Unique in the room: a second Sam is "Sam (2)". '
        'A name that the teacher has yet to see is a number, such as "#7". Empty once names are erased.'
    )


class RoomTableView(Message):
    id: str
    round: int
    number: int
    variant: str
    players: list[str] = Field(description='In seat order. A computer\'s id starts with "computer-".')


class PlannedTableView(Message):
    number: int
    variant: str
    players: list[str] = Field(description='In seat order. A computer\'s id starts with "computer-".')
    oversize: bool = Field(description="It has more players than the teacher chose, so that nobody plays alone.")


class TeacherView(Message):
    filling: list[list[str]] = Field(description="In join order with pairs kept apart, Table 1 first, or as arranged.")
    seating: list[list[str]] = Field(description="The tables that the teacher rearranges. One may hold a lone child.")
    arranged: bool
    next_tables: list[PlannedTableView] = Field(description="The tables that Start would make now.")
    newcomers: list[str] = Field(description="Who joined after round 1, and will see the class's names once seated.")
    games: list[RoomTableView] = Field(description="The tables of every round so far.")
    standings: list[Standing] = Field(description="Best first. Empty while a round is being played.")
    knocks: int = Field(description="How many devices are waiting at the desk to be let in.")


class SoloSeatView(Message):
    player_id: str
    kind: Literal["person", "friend", "computer"] = Field(description="A person is at the host's device.")
    level: int | None
    here: bool = Field(description="False for a friend who has yet to use their link.")


class SoloView(Message):
    host: str
    variant: str
    purpose: Purpose
    seats: list[SoloSeatView] = Field(description="In the order of the first game.")
    want_rematch: list[str] = Field(description="The next game starts once every device has asked for it.")


class RoomView(Message):
    code: str
    version: int
    class_code: str | None = Field(description="The class whose lesson this is, if any.")
    status: Literal["lobby", "playing", "results", "closed"]
    closed_because: ClosedBecause | None
    round: int
    settings: RoomSettings = Field(description="`door` and `mark_away` apply at once, and the rest to the next round.")
    paused: bool
    saved_until: datetime | None = Field(description="The room stays open until then, unless the teacher closes it.")
    adjourned: bool = Field(description="Saved, and not resumed since. The bell waits meanwhile.")
    bell: datetime | None
    last_turns: bool
    question: str | None = Field(description="The id of the question that is on every screen.")
    names_erased: bool
    erased_players: list[str] = Field(description="Those who were erased by themselves. A browser forgets their names.")
    you: str | None = Field(description="The caller's player id, or null for the teacher.")
    player_count: int
    players: list[PlayerView] = Field(description="A player who has not been seated yet sees only themselves.")
    former_players: list[PlayerView] = Field(
        description="Those who were removed after finishing a game. They keep their places on its podium."
    )
    waiting: list[str] = Field(description="The players who have no seat in this round.")
    tables: list[RoomTableView]
    podiums: list[Podium] = Field(description="Empty until every table of the round is done.")
    teacher: TeacherView | None = Field(description="Null for players.")
    solo: SoloView | None = Field(description="Null in class.")


def view_room(room: Room, version: int, viewer: str | None, roster: Roster, results: Podiums) -> RoomView:
    """The viewer is a player's id, or None for the projector. Private things are in the desk's view alone."""
    games = [
        RoomTableView(id=plan.id, round=played.number, number=plan.number, variant=plan.variant, players=plan.players)
        for played in room.rounds
        for plan in played.tables
    ]
    return RoomView(
        code=room.code,
        version=version,
        class_code=room.of_class.school_class if room.of_class else None,
        status=room.status,
        closed_because=room.closed_because,
        round=room.round_number,
        settings=room.settings,
        paused=room.paused,
        saved_until=room.saved_until,
        adjourned=room.adjourned,
        bell=room.bell,
        last_turns=room.playing and room.rounds[-1].last_turns,
        question=room.question,
        names_erased=room.names_erased and not roster.names,
        erased_players=[player for player in room.joined if player in room.erased_devices],
        you=viewer,
        player_count=len(room.players),
        players=[PlayerView(id=player, name=name) for player, name in visible_names(room, viewer, roster).items()],
        former_players=[
            PlayerView(id=player, name=name) for player, name in _former_names(room, viewer, roster, results).items()
        ],
        waiting=[player for player in room.players if room.table_of(player) is None],
        tables=[game for game in games if game.round == room.round_number],
        podiums=list(results.podiums),
        teacher=_teacher_view(room, roster, results, games) if viewer is None else None,
        solo=_solo_view(room, room.solo) if room.solo else None,
    )


def visible_names(room: Room, viewer: str | None, roster: Roster) -> dict[str, str]:
    return {player: name for player, name in _names(room, viewer, roster).items() if player not in room.removed}


def _former_names(room: Room, viewer: str | None, roster: Roster, results: Podiums) -> dict[str, str]:
    placed = {place.player_id for podium in results.podiums for place in podium.places}
    if viewer is None:
        placed |= {standing.player_id for standing in results.standings}
    former = placed & room.removed
    return {player: name for player, name in _names(room, viewer, roster).items() if player in former} if former else {}


def _names(room: Room, viewer: str | None, roster: Roster) -> dict[str, str]:
    # A code is easy to overhear, so joining isn't enough to learn who is in the class.
    sees_everyone = viewer is None or room.table_of(viewer) is not None
    return {
        player: f"#{number}" if player in roster.flagged and player != viewer else roster.names.get(player, "")
        for number, player in enumerate(room.joined, start=1)
        if sees_everyone or player == viewer
    }


def _teacher_view(room: Room, roster: Roster, results: Podiums, games: list[RoomTableView]) -> TeacherView:
    size = room.settings.table_size
    next_tables = [
        PlannedTableView(
            number=plan.number, variant=plan.variant, players=plan.players, oversize=len(plan.seats) > size
        )
        for plan in plan_round(room, roster.apart)
    ]
    seating = present_seating(room, roster.apart)
    in_join_order = room.arrangement is None and room.of_class is None
    return TeacherView(
        filling=fill_in_order(room.players, room.settings, roster.apart) if in_join_order else seating,
        seating=seating,
        arranged=room.arrangement is not None,
        next_tables=next_tables,
        newcomers=room.newcomers,
        games=games,
        standings=list(results.standings),
        knocks=len(room.knocks),
    )


def _solo_view(room: Room, plan: SoloPlan) -> SoloView:
    seats = [
        SoloSeatView(
            player_id=seat.player,
            kind="computer" if seat.computer else "person" if seat.holder == plan.host else "friend",
            level=seat.level,
            here=seat.player not in room.invitations,
        )
        for seat in plan.seats
    ]
    wishes = sorted(room.round.want_rematch) if room.round else []
    return SoloView(host=plan.host, variant=plan.variant, purpose=plan.terms.purpose, seats=seats, want_rematch=wishes)
