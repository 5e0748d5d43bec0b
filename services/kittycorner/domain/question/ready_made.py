"""The positions that ship with the package, each making one point. `tools/positions.py` writes their file."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kittycorner.domain.question.events import BestMove, Theme
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine.reasons import ReasonCode

COLLECTION = Path(__file__).with_name("ready_made.jsonl")
POINTS: Mapping[Theme, ReasonCode] = {
    "reach": "towards_centre",
    "corners": "more_corners",
    "block": "blocks",
    "slip": "slips_through",
    "big": "last_place",
    "save": "left_stuck",
}
"""The reason that makes each theme's point."""


class ReadyMadeView(Message):
    id: str
    variant: str
    theme: Theme
    colour: int
    moves: tuple[SetUpPiece, ...]


class ReadyMade(ReadyMadeView):
    best: BestMove
    tempting: tuple[str, ...]
    """A beginner's move here, which is clearly worse for the best move's reason."""


@cache
def ready_made_positions() -> Mapping[str, ReadyMade]:
    lines = COLLECTION.read_text(encoding="utf-8").splitlines()
    return {made.id: made for made in map(ReadyMade.model_validate_json, lines)}
