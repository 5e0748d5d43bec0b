"""How players finished, and how to ask the scoreboard."""

from pydantic import Field

from kittycorner.domain.shared.points import Points
from kittycorner.domain.table.events import EndedBecause
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import Done, Request


class Place(Message):
    player_id: str
    points: Points
    printed_points: Points = Field(description="As the printed rules count: minus one for each unplayed square.")
    place: int = Field(description="Ties share a step: 1, 1, 2, 3.")
    colours: list[str] = Field(description='The names of the player\'s colours, such as "blue".')


class Podium(Message):
    table_id: str
    number: int
    ended_because: EndedBecause = Field(description='Anything but "played_out" ended the game while moves were left.')
    places: list[Place] = Field(
        description="Best first. A player who was removed during the game has no place. "
        "Empty if no person placed a piece."
    )


class Standing(Message):
    player_id: str
    rounds: int
    score: float = Field(description="The share of opponents beaten, ties counting half, averaged over those rounds.")
    place: int


class Podiums(Message):
    podiums: tuple[Podium, ...] = ()
    standings: tuple[Standing, ...] = ()


class Result(Message):
    """How one seat did in one round."""

    round: int
    table_id: str
    number: int
    variant: str
    player_id: str
    computer: bool
    colours: list[str]
    points: Points
    printed_points: Points
    ended_because: EndedBecause
    removed: bool
    """During the game."""
    place: int | None
    """None for a player who was removed, and in a game that nobody played."""
    score: float | None
    """The share of opponents beaten. None without a place, or without opponents."""


class Results(Message):
    results: list[Result]
    standings: list[Standing]


class ReadPodiums(Request[Podiums]):
    service = "scoreboard"
    answer = Podiums
    code: str
    round: int


class CatchUpWithTable(Request[Done]):
    """If this game has ended, scores it and tells its room now, for a caller who can't wait for a subscription."""

    service = "scoreboard"
    answer = Done
    table: str


class ReadResults(Request[Results]):
    service = "scoreboard"
    answer = Results
    code: str
