"""The challenges that ship with the package. `kittycorner challenges` writes their file."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kittycorner.domain.challenges.challenge import Challenge
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refused

COLLECTION = Path(__file__).with_name("collection.jsonl")


@cache
def challenges() -> Mapping[str, Challenge]:
    """By id, in the order of the path: the easy ones of each theme, then the medium ones, then the hard ones."""
    lines = COLLECTION.read_text(encoding="utf-8").splitlines()
    return {challenge.id: challenge for challenge in map(Challenge.model_validate_json, lines)}


def challenge_named(id: str) -> Challenge:
    if (challenge := challenges().get(id)) is None:
        raise Refused("unknown_challenge")
    return challenge


def challenge_at(table: Table) -> Challenge | None:
    terms = table.terms
    return challenges().get(str(terms.stake)) if terms.purpose is Purpose.CHALLENGE else None
