"""The World Tour: its opponents, and the ten tournaments in which they are met."""

from dataclasses import dataclass

_PLAYING_AS = {
    "sprinter": ("pip", "zuzu", "comet", "mistral"),
    "builder": ("biscuit", "olive", "gable", "sultana"),
    "blocker": ("boulder", "barnacle", "frost", "plume"),
    "trickster": ("noodle", "domino", "jingle", "marvello"),
}
STYLE_OF = {opponent: style for style, opponents in _PLAYING_AS.items() for opponent in opponents}


@dataclass(frozen=True)
class PlannedMatch:
    level: int
    opponents: tuple[str, ...]
    seat: int = 0
    """The player's. The opponents fill the others in order."""


@dataclass(frozen=True)
class Stop:
    id: str
    variant: str
    matches: tuple[PlannedMatch, ...]
    """Each has to be won, in this order."""


def _against(*opponents: str, level: int, seat: int = 0) -> PlannedMatch:
    return PlannedMatch(level, opponents, seat)


_ROUTE = (
    Stop("vancouver", "duo", (_against("pip", level=1),)),
    Stop("mexico_city", "classic", (_against("biscuit", "noodle", "pip", level=1),)),
    Stop("buenos_aires", "trigon_2", (_against("zuzu", level=1), _against("olive", level=2))),
    Stop("dakar", "duo", (_against("noodle", level=2), _against("boulder", level=2, seat=1))),
    Stop("cape_town", "classic_2", (_against("biscuit", level=2), _against("barnacle", level=3))),
    Stop("sydney", "trigon_3", (_against("domino", "zuzu", level=3), _against("comet", "olive", level=3, seat=1))),
    Stop(
        "tokyo",
        "duo",
        (_against("boulder", level=3, seat=1), _against("domino", level=4), _against("gable", level=4, seat=1)),
    ),
    Stop(
        "mumbai",
        "classic_2",
        (_against("barnacle", level=4), _against("comet", level=4, seat=1), _against("jingle", level=5)),
    ),
    Stop(
        "reykjavik",
        "trigon_2",
        (_against("gable", level=5), _against("mistral", level=5, seat=1), _against("frost", level=6)),
    ),
    Stop(
        "istanbul",
        "duo",
        (_against("marvello", level=6), _against("plume", level=6, seat=1), _against("sultana", level=7)),
    ),
)
STOPS = {stop.id: stop for stop in _ROUTE}
