"""Writing to profiles' logs, and answering from them."""

from datetime import timedelta

from kittycorner.domain.profile import commands, decide
from kittycorner.domain.profile.bringing import bring
from kittycorner.domain.profile.games import game_started_by
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.view import ProgressAndGames, RatingView, TourView
from kittycorner.domain.profile.viewing import view_progress, view_rating, view_tour
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.table.events import TableEvent
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.eventsourcing.repository import Repository
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.runtime import Runtime
from kittycorner.scoreboard.profiles.process_manager import GameProcessManager
from kittycorner.scoreboard.tallies import TallyStore


class Profiles:
    def __init__(
        self,
        runtime: Runtime,
        tables: Repository[Table, TableEvent],
        erasures: ErasureStore,
        tallies: TallyStore | None = None,
    ) -> None:
        """An operator's command, which only erases, has no tallies."""
        self._tallies = tallies
        self._runtime = runtime
        self._erasures = erasures
        self._tables = tables
        self.process_manager = GameProcessManager(runtime)
        self._profiles = runtime.repository(PROFILE_LOG)
        self._kept_for = timedelta(days=runtime.settings.keep_profiles_days)

    async def answer_requests(self) -> None:
        await self._runtime.answer(commands.OpenProfile, self.open)
        await self._runtime.answer(commands.StartGame, self.start_game)
        await self._runtime.answer(commands.RecordActivityTry, self.record_activity_try)
        await self._runtime.answer(commands.BringProgress, self.bring_progress)
        await self._runtime.answer(commands.EraseProfile, self.erase)
        await self._runtime.answer(commands.ReadProfile, self.read)
        await self._runtime.answer(commands.ReadRating, self.read_rating)
        await self._runtime.answer(commands.ReadTour, self.read_tour)

    async def record(self, profile_id: str, table_id: str, table: Table | None) -> None:
        switched_on = self._runtime.settings.solo
        await self._profiles.execute(
            profile_id, lambda profile, now: decide.record(profile, table_id, table, now, switched_on=switched_on)
        )
        await self._show_the_teacher(profile_id)

    async def open(self, request: commands.OpenProfile) -> Done:
        profile_id = _owned_by(request.actor)
        await self._profiles.execute(
            profile_id, lambda profile, _: decide.open_profile(profile, profile_id, request.of_pupil)
        )
        return Done()

    async def start_game(self, request: commands.StartGame) -> commands.StartedGame:
        before, _ = await self._up_to_date(_owned_by(request.actor))
        moved_at = await self._moved_at(before)
        aggregate = await self._profiles.execute(
            before.id, lambda profile, now: decide.start_game(profile, request, moved_at, now), request.command
        )
        # The subscription would do this in a moment, but the caller wants to play now.
        await self.process_manager.reconcile(before.id)
        await self._show_the_teacher(before.id)
        return game_started_by(aggregate.state or before, request)

    async def record_activity_try(self, request: commands.RecordActivityTry) -> Done:
        await self._profiles.execute(
            _owned_by(request.actor), lambda profile, _: decide.record_activity_try(profile, request)
        )
        if request.verdict.solved:
            await self._show_the_teacher(request.actor.id)
        return Done()

    async def bring_progress(self, request: commands.BringProgress) -> commands.Brought:
        profile_id, (other, _) = _owned_by(request.actor), await self._up_to_date(request.other)
        aggregate = await self._profiles.execute(profile_id, lambda profile, _: bring(profile, other), request.command)
        await self._show_the_teacher(profile_id)
        return commands.Brought(anything_new=aggregate.has_done(request.command))

    async def erase(self, request: commands.EraseProfile) -> Done:
        """The timer hears of this, and has it deleted."""
        by_owner = request.actor.role != "system"
        profile_id = _owned_by(request.actor) if by_owner else request.actor.id
        await self._profiles.execute(profile_id, lambda profile, _: decide.erase(profile, by_owner))
        await self._erasures.record(profile_id)
        return Done()

    async def read(self, request: commands.ReadProfile) -> ProgressAndGames:
        profile, version = await self._up_to_date(request.profile)
        return ProgressAndGames(progress=view_progress(profile, version), undecided=list(profile.undecided.values()))

    async def read_rating(self, request: commands.ReadRating) -> RatingView:
        profile = await self._or_blank(request.profile)
        return view_rating(
            profile, request.variant, await self._moved_at(profile), self._runtime.settings.keep_solo_days
        )

    async def read_tour(self, request: commands.ReadTour) -> TourView:
        return view_tour(await self._or_blank(request.profile))

    async def _show_the_teacher(self, profile_id: str) -> None:
        profile = self._profiles.cached(profile_id).state
        if self._tallies and profile and profile.of_pupil:
            await self._tallies.after_exercise(profile_id)

    async def _moved_at(self, profile: Profile) -> set[str]:
        """The tables of the unfinished games in which the player has moved."""
        games = [(game, (await self._tables.read(game.table)).state) for game in profile.undecided.values()]
        return {game.table for game, table in games if table and game.player in table.history.first_pieces}

    async def _or_blank(self, profile_id: str | None) -> Profile:
        return (await self._up_to_date(profile_id))[0] if profile_id else Profile("", self._runtime.now())

    async def _up_to_date(self, profile_id: str) -> tuple[Profile, int]:
        """The profile and its version, with any result that the subscription may not have heard of yet."""
        aggregate = await self._profiles.read(profile_id)
        for table_id in aggregate.state.undecided if aggregate.state else ():
            table = (await self._tables.read(table_id)).state
            if table is None or table.finished:
                await self.record(profile_id, table_id, table)
        if aggregate.state:
            await self._profiles.execute(profile_id, lambda profile, now: decide.visit(profile, self._kept_for, now))
        if aggregate.state is None:
            raise Refused(decide.UNKNOWN)
        return aggregate.state, aggregate.version


def _owned_by(actor: Actor) -> str:
    if actor.role != "owner":
        raise Refused(decide.UNKNOWN)
    return actor.id
