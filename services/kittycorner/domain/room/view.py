"""What a member of a room sees of it."""

from collections.abc import Collection
from datetime import datetime
from functools import cached_property
from typing import Literal

from pydantic import Field

from kittycorner.domain.room.events import ClosedBecause, RoomSettings, SoloPlan
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.formats.view import ChampionshipView, ChampionshipViews, ClubView, ClubViews
from kittycorner.domain.room.past import Past, RoomTableView
from kittycorner.domain.room.planning import fill_in_order, plans_for, present_seating, usual_variant
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.state import Room
from kittycorner.domain.room.teaching import PlanInHand, Slide
from kittycorner.domain.shared.podium import Podium, Standing
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.eventsourcing.core.message import Message


class PlayerView(Message):
    id: str
    name: str = Field(
        description='Unique in the room: a second Sam is "Sam (2)". '
        'A name that the teacher has yet to see is a number, such as "#7". Empty once names are erased.'
    )


class PlannedTableView(Message):
    number: int
    variant: str
    players: list[str] = Field(description='In seat order. A computer\'s id starts with "computer-".')
    oversize: bool = Field(description="It has more players than the teacher chose, so that nobody plays alone.")


class TeacherView(Message):
    filling: list[list[str]] = Field(description="In join order with pairs kept apart, Table 1 first, or as arranged.")
    seating: list[list[str]] = Field(description="The tables that the teacher rearranges. One may hold a lone child.")
    arranged: bool
    next_tables: list[PlannedTableView] = Field(description="The tables that Start would make now, in a lesson.")
    newcomers: list[str] = Field(description="Who joined after round 1, and will see the class's names once seated.")
    games: list[RoomTableView] = Field(description="The tables of every round so far. In a club, the latest 20.")
    standings: list[Standing] = Field(description="Best first. Empty while a round is being played.")
    done: dict[str, tuple[str, ...]] = Field(description="By task, the players who have finished it.")
    slide: Slide | None = Field(description="What the projector and the desk both show.")
    plan: PlanInHand | None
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
    round: int = Field(description="Always 0 in a club, where a table's `round` numbers its game.")
    settings: RoomSettings = Field(description="`door` and `mark_away` apply at once, and the rest to the next round.")
    paused: bool
    saved_until: datetime | None = Field(description="The room stays open until then, unless the teacher closes it.")
    adjourned: bool = Field(description="Saved, and not resumed since. The bell waits meanwhile.")
    bell: datetime | None
    last_turns: bool
    task: str | None = Field(description="The id of the activity that is on every screen, or `guided-game`.")
    next_variant: str = Field(description="What a full table will play in the next round.")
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
    tables: list[RoomTableView] = Field(description="The latest round's. In a club, those in play.")
    podiums: list[Podium] = Field(
        description="Empty until every table of the round is done. In a club, that of the caller's last game."
    )
    teacher: TeacherView | None = Field(description="Null for players.")
    solo: SoloView | None = Field(description="Null in class.")
    championship: ChampionshipView | None
    club: ClubView | None


class RoomViews:
    """Every member's view of one version of a room. What several of them see is worked out once, and shared."""

    def __init__(self, room: Room, version: int, roster: Roster, past: Past) -> None:
        self.room = room
        self.version = version
        self.roster = roster
        self._past = past
        self._championship = ChampionshipViews(room) if room.format is Format.CHAMPIONSHIP else None
        self._club = ClubViews(room, room.club, roster.apart) if room.club else None

    def view(self, viewer: str | None) -> RoomView:
        """The viewer is a player's id, or None for the projector. Private things are in the desk's view alone."""
        return self.shared.model_copy(update={"you": viewer, **self.own(viewer)})

    @cached_property
    def shared(self) -> RoomView:
        """The fields that are the same for everybody. `you` and those of `own` are left empty."""
        room = self.room
        return RoomView(
            code=room.code,
            version=self.version,
            class_code=room.of_class.school_class if room.of_class else None,
            status=room.status,
            closed_because=room.closed_because,
            round=0 if room.club else room.round_number,
            settings=room.settings,
            paused=room.paused,
            saved_until=room.saved_until,
            adjourned=room.adjourned,
            bell=room.bell,
            last_turns=any(played.last_turns for played in room.rounds_in_play),
            task=room.task,
            next_variant=room.solo.variant if room.solo else usual_variant(room.settings).id,
            question=room.question,
            names_erased=room.names_erased and not self.roster.names,
            erased_players=[player for player in room.joined if player in room.erased_devices],
            you=None,
            player_count=len(room.players),
            players=[],
            former_players=[],
            waiting=room.waiting,
            tables=self._past.latest_tables(room),
            podiums=list(self._past.results.podiums),
            teacher=None,
            solo=_solo_view(room, room.solo) if room.solo else None,
            championship=None,
            club=None,
        )

    def own(self, viewer: str | None) -> dict[str, object]:
        """The other fields that depend on who is looking. Viewers who see the same value get the same object."""
        players, former_players = self._players_seen_by(viewer)
        own: dict[str, object] = {"players": players, "former_players": former_players}
        if viewer is None:
            own["teacher"] = self._teacher
        if self._championship:
            own["championship"] = self._championship.of(viewer)
        if self._club:
            last_game = self._club.last_game(viewer) if viewer else None
            own |= {"club": self._club.of(viewer), "podiums": [last_game.podium] if last_game else []}
        return own

    def names_seen_by(self, viewer: str) -> dict[str, str]:
        return {player.id: player.name for player in self._players_seen_by(viewer)[0]}

    def _players_seen_by(self, viewer: str | None) -> tuple[list[PlayerView], list[PlayerView]]:
        """The present ones, and the former ones."""
        if viewer is None:
            return self._present, self._former_among(self._ever_placed)
        known = self._known_to(viewer)
        if known is None and viewer not in self.roster.flagged:
            return self._present, self._former_on_podiums
        own = PlayerView(id=viewer, name=self.roster.names.get(viewer, ""))
        players = [own if one.id == viewer else one for one in self._present if known is None or one.id in known]
        return players, self._former_on_podiums if known is None else self._former_among(known)

    def _known_to(self, viewer: str) -> Collection[str] | None:
        """None for everybody. A code is easy to overhear, so joining isn't enough to learn who is in the class."""
        if self._club:
            return self._club.known_to(viewer)
        is_seated = viewer in self.room.seated if self._championship else self.room.table_of(viewer)
        return None if is_seated else (viewer,)

    @cached_property
    def _everybody(self) -> list[PlayerView]:
        names, flagged = self.roster.names, self.roster.flagged
        return [
            PlayerView(id=player, name=f"#{number}" if player in flagged else names.get(player, ""))
            for number, player in enumerate(self.room.joined, start=1)
        ]

    @cached_property
    def _present(self) -> list[PlayerView]:
        return [player for player in self._everybody if player.id not in self.room.removed]

    @cached_property
    def _former_on_podiums(self) -> list[PlayerView]:
        podiums = self._past.results.podiums if self.room.removed else ()
        return self._former_among({place.player_id for podium in podiums for place in podium.places})

    @property
    def _ever_placed(self) -> Collection[str]:
        if self.room.format.keeps_podiums:
            return self.room.seated
        standings = self._past.results.standings if self.room.removed else ()
        return {*(one.id for one in self._former_on_podiums), *(standing.player_id for standing in standings)}

    def _former_among(self, players: Collection[str]) -> list[PlayerView]:
        former = self.room.removed.intersection(players)
        return [player for player in self._everybody if player.id in former] if former else []

    @cached_property
    def _teacher(self) -> TeacherView:
        room, apart = self.room, self.roster.apart
        # Only a lesson's tables are known before they start.
        is_lesson = room.format is Format.LESSON
        seating = present_seating(room, apart) if is_lesson else []
        in_join_order = is_lesson and room.arrangement is None and room.of_class is None
        size = room.settings.table_size
        return TeacherView(
            filling=fill_in_order(room.players, room.settings, apart) if in_join_order else seating,
            seating=seating,
            arranged=room.arrangement is not None,
            next_tables=[
                PlannedTableView(
                    number=plan.number, variant=plan.variant, players=plan.players, oversize=len(plan.seats) > size
                )
                for plan in plans_for(room, seating, apart)
            ],
            newcomers=room.newcomers,
            games=list(self._past.games),
            standings=list(self._past.results.standings),
            done=dict(room.tasks_done),
            slide=room.slide,
            plan=room.plan,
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
