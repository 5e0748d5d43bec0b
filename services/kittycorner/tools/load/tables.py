"""A table's browsers, and the moment at which something has reached them all."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import perf_counter

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.browsers import Browser
from kittycorner.tools.load.client import ANSWER_SECONDS
from kittycorner.tools.load.games import PreparedMove


@dataclass(eq=False)
class LoadTable:
    id: str
    children: list[Browser]
    """In seat order."""
    finished_at: float | None = None
    """When its last move was sent, by `perf_counter`."""

    async def timed_move(self, turn: int, move: PreparedMove) -> float:
        """The seconds from sending a move until it is answered, and every child here has it."""
        mover = self.children[move.seat]
        if not move.is_among(mover.handles_of(move.piece)):
            raise Failure("A legal move isn't among the placements that its child was sent.")
        sent = perf_counter()
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await mover.move(self.id, turn, move.cells)
                await until_all(self.children, lambda child: child.turn > turn)
        except TimeoutError:
            raise Failure(f"A move didn't reach its table within {ANSWER_SECONDS} seconds.") from None
        return perf_counter() - sent


async def see_all(browsers: Sequence[Browser], what: str, has_it: Callable[[Browser], object]) -> None:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            await until_all(browsers, has_it)
    except TimeoutError:
        raise Failure(f"{what} didn't reach every browser within {ANSWER_SECONDS} seconds.") from None


async def until_all(browsers: Sequence[Browser], has_it: Callable[[Browser], object]) -> None:
    # The last to be sent an update is likely to be the only one that needs waiting for.
    for browser in reversed(browsers):
        while not has_it(browser):
            if browser.lost:
                raise browser.lost
            updated = asyncio.Event()
            browser.on_update = updated.set
            await updated.wait()
