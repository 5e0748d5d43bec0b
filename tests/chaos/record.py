"""What the children and teachers were told, to hold against the logs afterwards."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

TableTurn = tuple[str, int]


@dataclass
class Record:
    confirmed: dict[TableTurn, set[frozenset[str]]] = field(default_factory=lambda: defaultdict(set))
    """Every move that was answered as stored. A turn with two is a fault."""
    shown: dict[str, set[tuple[int, frozenset[str]]]] = field(default_factory=lambda: defaultdict(set))
    """By table, each move that a socket showed, with its place in the game."""
    dawdled: set[TableTurn] = field(default_factory=set)
    """The turns that a child let run out on purpose."""
    tables: list[str] = field(default_factory=list)
    podiums: dict[str, list[dict]] = field(default_factory=dict)
    joined: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    placements: dict[tuple[str, str], dict] = field(default_factory=dict)
    """By table and child, those that they hold."""
    by_socket: Counter[str] = field(default_factory=Counter)
    """What became of the moves that went by socket."""
    races: int = 0
    retries: int = 0
    problems: list[str] = field(default_factory=list)

    def see_placements(self, table: dict, placements: dict | None, child: str):
        """An update leaves them out if they haven't changed."""
        key = table["id"], child
        self.placements[key] = placements or self.placements[key] | {"turn": table["turn"]}
