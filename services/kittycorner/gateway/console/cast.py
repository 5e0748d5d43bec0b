"""What to call the people at a table. Once names are erased, they go by their colours."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from kittycorner.domain.table.state import Table


@dataclass(frozen=True)
class Cast:
    table: Table
    names: Mapping[str, str]

    def colour(self, colour: int) -> str:
        return self.table.position.variant.colours[colour - 1].capitalize()

    def player(self, player: str) -> str:
        colours = " and ".join(map(self.colour, self.table.colours_of(player)))
        if self.table.seats[self.table.players.index(player)].computer:
            return f"Computer ({colours})"
        return f"{_isolated(self.names[player])} ({colours})" if player in self.names else colours

    def owner(self, colour: int) -> str:
        """Whose turn a colour's next turn is."""
        return self.player(self.table.seat_moving(colour).player)

    def mover(self, colour: int) -> str:
        stood_in = self.table.seat_moving(colour).player in self.table.attendance.stand_ins
        return f"Computer, for {self.owner(colour)}" if stood_in else self.owner(colour)


def _isolated(name: str) -> str:
    """A name that runs right to left would otherwise reorder the sentence around it."""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if right_to_left else name
