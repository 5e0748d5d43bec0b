"""What the computer service answers about reviews."""

from kittycorner.domain.review.view import ReviewView, Suggestions, TryView
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.choices import Choices
from kittycorner.eventsourcing.core.request import Request


class ReadReview(Request[ReviewView]):
    """The first one starts the work."""

    service = "computer"
    answer = ReviewView
    actor: Actor
    table: str
    player: str | None = None


class ReadMoment(Request[Choices]):
    service = "computer"
    answer = Choices
    actor: Actor
    table: str
    move: int


class TryAgain(Request[TryView]):
    service = "computer"
    answer = TryView
    actor: Actor
    table: str
    move: int
    cells: tuple[str, ...]


class SuggestMoments(Request[Suggestions]):
    service = "computer"
    answer = Suggestions
    code: str
