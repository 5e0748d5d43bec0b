"""The scoreboard's handlers and subscriptions."""

from collections.abc import Sequence
from itertools import chain

from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.room.commands import EndRound
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Round
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.shared.podium import Podiums, ReadPodiums, ReadResults, Result, Results
from kittycorner.domain.table.events import GameEnded
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.domain.usage.commands import ReadUsage
from kittycorner.runtime.declared import start_declared
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.runtime import Runtime
from kittycorner.scoreboard.profiles.handlers import Profiles
from kittycorner.scoreboard.profiles.retention import ProfileSweeper
from kittycorner.scoreboard.pupils import PupilRecorder
from kittycorner.scoreboard.ranking import podium_of, results_of, standings_of
from kittycorner.scoreboard.store import SCHEMA, ScoreStore, SeatScore, UsageStore
from kittycorner.scoreboard.usage import UsageCounter


async def start(runtime: Runtime) -> None:
    database = await runtime.database(SCHEMA)
    erasures = await ErasureStore.open(runtime)
    scoreboard = Scoreboard(runtime, ScoreStore(database), erasures, PupilRecorder(runtime, database))
    await scoreboard.pupils.start()
    await runtime.answer(ReadPodiums, scoreboard.read_podiums)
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
        buffers_skipped=True,
    )


class Scoreboard:
    def __init__(self, runtime: Runtime, scores: ScoreStore, erasures: ErasureStore, pupils: PupilRecorder) -> None:
        self.pupils = pupils
        self.tables = runtime.repository(TABLE_LOG)
        self.profiles = Profiles(runtime, self.tables, erasures)
        self._rooms = runtime.repository(ROOM_LOG)
        self._runtime = runtime
        self._scores = scores

    async def note_ending(self, table: Table) -> None:
        # Before the round ends, because until then the lobby keeps the game's log.
        if table.terms.profile:
            await self.profiles.record(table.terms.profile, table.id, table)
        await self.pupils.record_game(table)
        # Storing comes before counting, so of two tables that end together, at least one sees both.
        await self._scores.add(table)
        code = room_of(table.id)
        for played in await self._rounds(code):
            if played.number == table.round and not played.ended and await self._final_scores(code, [played]):
                await self.pupils.record_games(code)
                await self._runtime.ask(EndRound(actor=SYSTEM, code=code, round=played.number))

    async def read_podiums(self, request: ReadPodiums) -> Podiums:
        tables = await self._results_by_table(request.code)
        podiums = [podium_of(results) for results in tables if results[0].round == request.round]
        return Podiums(podiums=tuple(podiums), standings=tuple(standings_of(chain(*tables))))

    async def read_results(self, request: ReadResults) -> Results:
        results = list(chain(*await self._results_by_table(request.code)))
        return Results(results=results, standings=standings_of(results))

    async def _results_by_table(self, code: str) -> list[list[Result]]:
        """Nothing of a round until it has ended, so that all its podiums appear together."""
        ended = [played for played in await self._rounds(code) if played.ended]
        scores = await self._final_scores(code, ended)
        tables = ((played, plan) for played in ended for plan in played.tables) if scores else ()
        return [results_of(played, plan, scores[played.number, plan.number]) for played, plan in tables]

    async def _rounds(self, code: str) -> tuple[Round, ...]:
        room = (await self._rooms.read(code)).state
        return room.rounds if room else ()

    async def _final_scores(self, code: str, rounds: Sequence[Round]) -> dict[tuple[int, int], list[SeatScore]]:
        """Empty unless all their tables are done. The logs are the truth, so rows that were lost are made again."""
        stored = await self._scores.of_room(code)
        missing = [plan for played in rounds for plan in played.tables if (played.number, plan.number) not in stored]
        for plan in missing:
            table = (await self.tables.read(plan.id)).state
            if table is None or not table.finished:
                return {}
            await self._scores.add(table)
        return await self._scores.of_room(code) if missing else stored
