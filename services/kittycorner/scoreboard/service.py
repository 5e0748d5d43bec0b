"""The scoreboard's handlers and subscriptions."""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain

from cachetools import TTLCache

from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.room.commands import EndRound
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.rounds import Round
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.shared.podium import CatchUpWithTable, Podiums, ReadPodiums, ReadResults, Result, Results
from kittycorner.domain.table.events import GameEnded
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.domain.usage.commands import ReadUsage
from kittycorner.eventsourcing.core.request import Done
from kittycorner.runtime.declared import start_declared
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.runtime import Runtime
from kittycorner.scoreboard.profiles.handlers import Profiles
from kittycorner.scoreboard.profiles.retention import ProfileSweeper
from kittycorner.scoreboard.pupils import PupilRecorder
from kittycorner.scoreboard.ranking import Tally, podium_of, results_of, standings_of
from kittycorner.scoreboard.store import SCHEMA, ScoreStore, UsageStore, seat_scores
from kittycorner.scoreboard.tallies import TallyStore
from kittycorner.scoreboard.usage import UsageCounter

MOST_TALLIES = 2_000
TALLY_KEPT_SECONDS = 3_600


async def start(runtime: Runtime) -> None:
    database = await runtime.database(SCHEMA)
    erasures = await ErasureStore.open(runtime)
    tallies = TallyStore(runtime, database)
    scoreboard = Scoreboard(runtime, ScoreStore(database), erasures, tallies)
    await tallies.answer_requests()
    await scoreboard.pupils.start()
    await runtime.answer(ReadPodiums, scoreboard.read_podiums)
    await runtime.answer(CatchUpWithTable, scoreboard.catch_up_with_table)
    await runtime.answer(ReadResults, scoreboard.read_results)
    await runtime.answer(ReadUsage, UsageStore(database).read)
    await UsageCounter(runtime).start()
    await scoreboard.profiles.answer_requests()
    await scoreboard.profiles.process_manager.subscribe()
    await start_declared(runtime, SCHEMA, [ProfileSweeper(runtime, PROFILE_LOG, erasures)])
    await runtime.subscribe(
        "scoreboard",
        scoreboard.tables,
        lambda _id, table, _version: scoreboard.note_ending(table),
        wakes=lambda event: isinstance(event, GameEnded),
        applies_skipped=True,
    )


class Scoreboard:
    def __init__(self, runtime: Runtime, scores: ScoreStore, erasures: ErasureStore, tallies: TallyStore) -> None:
        self.pupils = PupilRecorder(runtime, tallies)
        self.tables = runtime.repository(TABLE_LOG)
        self.profiles = Profiles(runtime, self.tables, erasures, tallies)
        self._rooms = runtime.repository(ROOM_LOG)
        self._runtime = runtime
        self._scores = scores
        # By a room's code and the start of its first round: a number of its rounds, and their tally.
        self._tallies: TTLCache[tuple[str, datetime], tuple[int, Tally]] = TTLCache(MOST_TALLIES, TALLY_KEPT_SECONDS)

    async def note_ending(self, table: Table) -> None:
        # Before the round ends, because until then the lobby keeps the game's log.
        if table.terms.profile:
            await self.profiles.record(table.terms.profile, table.id, table)
        await self.pupils.record_game(table)
        # Storing comes before counting, so of two tables that end together, at least one sees both.
        await self._scores.add(table)
        room = (await self._rooms.read(room_of(table.id))).state
        if room is None or table.round not in room.in_play or await self._is_seen_to_go_on(room.round_at(table.id)):
            return
        if tables := await self._results_by_table(room.code, [room.round_at(table.id)]):
            if len(tables) > 1:
                await self.pupils.record_games(room.code)
            podiums = tuple(map(podium_of, tables)) if room.format.keeps_podiums else ()
            ending = EndRound(actor=SYSTEM, code=room.code, round=table.round, podiums=podiums, tables=len(tables))
            await self._runtime.ask(ending)

    async def catch_up_with_table(self, request: CatchUpWithTable) -> Done:
        if (table := (await self.tables.read(request.table)).state) and table.finished:
            await self.note_ending(table)
        return Done()

    async def read_podiums(self, request: ReadPodiums) -> Podiums:
        """It reads only the rounds that have ended since it was last asked."""
        code, ended = request.code, (await self._ended_rounds(request.code))[: request.round]
        if not ended:
            return Podiums()
        key = code, ended[0].started_at
        counted, tally = self._tallies.get(key, (0, Tally()))
        if counted >= len(ended):
            counted, tally = 0, Tally()
        tables = await self._results_by_table(code, ended[counted:])
        latest = [results for results in tables if results[0].round == request.round]
        if latest:
            tally = tally.plus(chain(*tables[: -len(latest)]))
            self._tallies[key] = len(ended) - 1, tally
        return Podiums(podiums=tuple(map(podium_of, latest)), standings=tuple(tally.plus(chain(*latest)).standings()))

    async def read_results(self, request: ReadResults) -> Results:
        results = list(chain(*await self._results_by_table(request.code, await self._ended_rounds(request.code))))
        return Results(results=results, standings=standings_of(results))

    async def _is_seen_to_go_on(self, played: Round) -> bool:
        """Most games aren't the last of their round, and a log that we hold shows that more cheaply than SQL does."""
        for plan in played.tables:
            known = self.tables.cached(plan.id).state
            if known and not known.finished:
                latest = (await self.tables.read(plan.id)).state
                return bool(latest and not latest.finished)
        return False

    async def _ended_rounds(self, code: str) -> list[Round]:
        """Nothing of a round is shown until it has ended, so that all its podiums appear together."""
        room = (await self._rooms.read(code)).state
        return [played for played in room.rounds if played.ended] if room else []

    async def _results_by_table(self, code: str, rounds: Sequence[Round]) -> list[list[Result]]:
        """Empty unless all their tables are done. The logs are the truth, so rows that were lost are made again."""
        if not rounds:
            return []
        scores = await self._scores.of_rounds(code, rounds[0].number, rounds[-1].number)
        tables = [(played, plan) for played in rounds for plan in played.tables]
        for played, plan in tables:
            if (played.number, plan.number) not in scores:
                table = (await self.tables.read(plan.id)).state
                if table is None or not table.finished:
                    return []
                await self._scores.add(table)
                scores[played.number, plan.number] = seat_scores(table)
        return [results_of(played, plan, scores[played.number, plan.number]) for played, plan in tables]
