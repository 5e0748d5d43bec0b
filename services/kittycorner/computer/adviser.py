"""Hints and analysis. A request waits only briefly, but its search goes on and is cached for the retry."""

import asyncio
from itertools import takewhile
from typing import cast

from cachetools import TTLCache

from kittycorner.computer import query_builders
from kittycorner.computer.job_queue import JobKind
from kittycorner.computer.pool import WorkerPool
from kittycorner.computer.position_spec import PositionSpec
from kittycorner.computer.queries import Answer, ExplainedVerdict, MoveQuery, Query
from kittycorner.domain.shared.advice import Analyse, Analysis, AskForHint, AskForOpeningHint, Hint, VerdictView
from kittycorner.domain.shared.reason import Reason
from kittycorner.domain.table.events import TableEvent
from kittycorner.domain.table.state import Table
from kittycorner.domain.table.view import MoveView
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.repository import Repository
from kittycorner_engine import Cells

_ANSWER_SECONDS = 1.8
"""Shorter than the caller's timeout for one request."""
_CACHE_SIZE = 1_000
_CACHE_SECONDS = 120
_FIRST_TURN = 1


class Adviser:
    def __init__(self, tables: Repository[Table, TableEvent], pool: WorkerPool) -> None:
        self._tables = tables
        self._pool = pool
        self._asked: TTLCache[Query, asyncio.Future[Answer]] = TTLCache(_CACHE_SIZE, _CACHE_SECONDS)

    async def hint(self, request: AskForHint) -> Hint:
        table = (await self._tables.read(request.table)).state
        if table is None:
            raise Refused("unknown_table")
        return await self._hint(query_builders.table_hint_query(table, request.turn, request.player), table.turn)

    async def opening_hint(self, request: AskForOpeningHint) -> Hint:
        spec = PositionSpec(request.variant, colour=1, reserve_starts=True)
        return await self._hint(query_builders.hint_query(spec), _FIRST_TURN)

    async def analyse(self, request: Analyse) -> Analysis:
        asked = query_builders.analysis_queries(request)
        answers = {index: self._ask("analysis", query) for index, query in asked.items()}
        await asyncio.wait(answers.values(), timeout=_ANSWER_SECONDS)
        ready = takewhile(lambda index: answers[index].done(), answers)
        verdicts = [_view(index, cast(ExplainedVerdict, answers[index].result())) for index in ready]
        if len(verdicts) == len(asked):
            return Analysis(verdicts=verdicts, waiting=None)
        return Analysis(verdicts=verdicts, waiting="queued" if self._pool.ready else "starting")

    async def _hint(self, query: MoveQuery, turn: int) -> Hint:
        answer = self._ask("hint", query)
        await asyncio.wait([answer], timeout=_ANSWER_SECONDS)
        if not answer.done():
            raise Refused("computer_busy")
        return Hint(turn=turn, colour=query.spec.colour, cells=cast(Cells, answer.result()))

    def _ask(self, kind: JobKind, query: Query) -> asyncio.Future[Answer]:
        answer = self._asked.get(query)
        if answer is None or (answer.done() and answer.exception()):
            answer = self._asked[query] = self._pool.ask(kind, query)
            # Retrieve any exception, or asyncio would log it as unhandled if the caller has gone by then.
            answer.add_done_callback(asyncio.Future.exception)
        return answer


def _view(index: int, explained: ExplainedVerdict) -> VerdictView:
    verdict = explained.verdict
    played, better = verdict.played, verdict.better
    return VerdictView(
        index=index,
        values=tuple(round(value, 3) for value in verdict.values),
        loss=round(verdict.loss, 3),
        better=MoveView(colour=played.colour, cells=better) if played and better else None,
        reason=Reason.of(explained.reason) if explained.reason else None,
        turning_point=verdict.turning_point,
    )
