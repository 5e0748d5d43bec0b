"""Reviews. A game is reviewed when somebody first asks, one short job at a time, so that no turn waits for it."""

import asyncio
from itertools import islice
from typing import cast

from kittycorner.computer.pool import WorkerPool
from kittycorner.computer.query_builders import table_spec
from kittycorner.computer.teaching.choosing import AppraisedMove, review_of
from kittycorner.computer.teaching.queries import Appraisal, AppraisalQuery, Comparison, ComparisonQuery
from kittycorner.domain.review import requests
from kittycorner.domain.review.events import GameReviewed, ReviewMoment
from kittycorner.domain.review.log import REVIEW_LOG, review_id
from kittycorner.domain.review.own_moves import OwnMove, own_moves
from kittycorner.domain.review.view import ReviewView, Suggestions, TryView, subjects, view_review, view_suggestions
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.shared.choices import Choices, choices_in
from kittycorner.domain.shared.given_game import legal_cells
from kittycorner.domain.shared.reason import Reason
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.runtime.runtime import Runtime

MOST_WAITING = 500
"""Games in class, and as many outside it. One that finds no place is answered as `working`, and asked for again."""
MOST_GAMES_FOR_SUGGESTIONS = 16
_JOBS_AT_ONCE = 8
_REVIEW_WAIT_SECONDS = 0.3
_TRY_WAIT_SECONDS = 1.8
"""Shorter than the caller's timeout for one request."""


class _Queue:
    """Games are taken in order, so that the first child needn't wait for the last child's review."""

    def __init__(self, workers: int) -> None:
        self.turn = asyncio.Semaphore(workers)
        self.reviews: dict[str, asyncio.Task[None]] = {}


class Reviewer:
    def __init__(self, runtime: Runtime, pool: WorkerPool) -> None:
        self._runtime = runtime
        self._pool = pool
        self._rooms = runtime.repository(ROOM_LOG)
        self._tables = runtime.repository(TABLE_LOG)
        self._reviews = runtime.repository(REVIEW_LOG)
        self._in_class, self._outside_class = (_Queue(runtime.settings.computer_workers) for _ in range(2))

    async def read(self, request: requests.ReadReview) -> ReviewView:
        table = await self._table(request.table)
        players = subjects(table, request.actor, request.player)
        return view_review(await self._review(table), players)

    async def suggest(self, request: requests.SuggestMoments) -> Suggestions:
        tables = await self._latest_games(request.code)
        return view_suggestions(list(zip(tables, await asyncio.gather(*map(self._review, tables)), strict=True)))

    async def read_moment(self, request: requests.ReadMoment) -> Choices:
        _, move = await self._moment(request)
        return await asyncio.to_thread(choices_in, move.before.position, move.before.colour)

    async def try_again(self, request: requests.TryAgain) -> TryView:
        moment, move = await self._moment(request)
        tried = legal_cells(move.before.position, move.before.colour, request.cells)
        query = ComparisonQuery(table_spec(move.before), moment.played, moment.better, tried)
        try:
            compared = cast(Comparison, await asyncio.wait_for(self._pool.ask("teaching", query), _TRY_WAIT_SECONDS))
        except TimeoutError:
            raise Refused("computer_busy") from None
        return TryView(verdict=compared.verdict, reason=Reason.of(compared.reason) if compared.reason else None)

    async def _review(self, table: Table) -> GameReviewed | None:
        """The stored review. If there is none, the work starts, unless it has already."""
        if review := await self._stored(table):
            return review
        queue = self._in_class if table.terms.purpose.in_class else self._outside_class
        if table.id not in queue.reviews:
            if len(queue.reviews) >= MOST_WAITING:
                return None
            queue.reviews[table.id] = self._runtime.tasks.spawn(self._work_on(table, queue))
        for done in (await asyncio.wait([queue.reviews[table.id]], timeout=_REVIEW_WAIT_SECONDS))[0]:
            done.result()
        return self._reviews.cached(review_id(table.id)).state

    async def _work_on(self, table: Table, queue: _Queue) -> None:
        try:
            async with queue.turn:
                review = review_of(await self._appraise(table))
            # A game that was deleted meanwhile mustn't leave a review behind. And another copy may have been first.
            if (await self._tables.read(table.id)).state:
                await self._reviews.execute(review_id(table.id), lambda stored, _now: [] if stored else [review])
        finally:
            del queue.reviews[table.id]

    async def _appraise(self, table: Table) -> list[AppraisedMove]:
        moves = iter((await self._own_moves(table)).items() if table.position.variant.flat else ())
        appraised: list[AppraisedMove] = []
        while some := list(islice(moves, _JOBS_AT_ONCE)):
            appraised += await asyncio.gather(*(self._appraise_one(index, move) for index, move in some))
        return appraised

    async def _appraise_one(self, index: int, move: OwnMove) -> AppraisedMove:
        appraisal = await self._pool.ask("review", AppraisalQuery(table_spec(move.before), move.cells))
        return AppraisedMove(index, move.player, move.cells, cast(Appraisal, appraisal))

    async def _moment(self, request: requests.ReadMoment | requests.TryAgain) -> tuple[ReviewMoment, OwnMove]:
        table = await self._table(request.table)
        players, review = subjects(table, request.actor), await self._stored(table)
        for moment in review.moments if review else ():
            if moment.move == request.move and moment.player_id in players:
                return moment, (await self._own_moves(table))[moment.move]
        raise Refused("not_found", "That move is not a moment of your review.")

    async def _latest_games(self, code: str) -> list[Table]:
        """Those that are over, of the latest round that has any. In a club, each game is a round of its own."""
        room = (await self._rooms.read(code)).state
        over: list[Table] = []
        for played in reversed(room.rounds if room else ()):
            tables = await asyncio.gather(*(self._tables.read(plan.id) for plan in played.tables))
            over += [table.state for table in tables if table.state and table.state.finished]
            if len(over) >= (MOST_GAMES_FOR_SUGGESTIONS if room and room.club else 1):
                break
        return over[:MOST_GAMES_FOR_SUGGESTIONS]

    async def _own_moves(self, table: Table) -> dict[int, OwnMove]:
        entries = await self._runtime.store.read(TABLE_LOG.log(table.id))
        return await asyncio.to_thread(own_moves, (TABLE_LOG.parse(entry.data) for entry in entries))

    async def _stored(self, table: Table) -> GameReviewed | None:
        return (await self._reviews.read(review_id(table.id))).state

    async def _table(self, table_id: str) -> Table:
        table = (await self._tables.read(table_id)).state
        if table is None:
            raise Refused("unknown_table")
        return table
