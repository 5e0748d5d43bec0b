"""Starts the computer service's part in teaching."""

from functools import partial

from kittycorner.computer.pool import WorkerPool
from kittycorner.computer.teaching.best_move import find_best_move
from kittycorner.computer.teaching.reviewer import Reviewer
from kittycorner.domain.question.events import BestMoveCalled
from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.review import requests
from kittycorner.runtime.runtime import Runtime


async def start_teaching(runtime: Runtime, pool: WorkerPool) -> None:
    reviewer = Reviewer(runtime, pool)
    await runtime.answer(requests.ReadReview, reviewer.read)
    await runtime.answer(requests.ReadMoment, reviewer.read_moment)
    await runtime.answer(requests.TryAgain, reviewer.try_again)
    await runtime.answer(requests.SuggestMoments, reviewer.suggest)
    await runtime.subscribe(
        "computer",
        runtime.repository(QUESTION_LOG),
        partial(find_best_move, runtime, pool),
        wakes=lambda event: isinstance(event, BestMoveCalled),
    )
