"""A championship or a club, driven by the room's rules alone. The test says how each game ends."""

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.past import Past
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.view import RoomViews
from kittycorner.domain.shared.podium import Place, Podium
from tests.services.story import Story


def podium_at(plan, points):
    """`points` are by seat. None is a game that nobody played."""
    steps = sorted(set(points or ()), reverse=True)
    places = [
        Place(player_id=player, points=own, printed_points=own - 89, place=steps.index(own) + 1, colours=[])
        for player, own in zip(plan.players, points or (), strict=bool(points))
    ]
    return Podium(table_id=plan.id, number=plan.number, ended_because="played_out", places=places)


class Contest(Story):
    def __init__(self, children, format, with_tables=False, **settings):
        self.with_tables = with_tables
        super().__init__(children, start=False, format=format, **{"table_size": 2, **settings})

    def follow(self):
        return super().follow() if self.with_tables else []

    def view(self, viewer=None):
        roster = Roster(names={player: player.upper() for player in self.room.joined}, apart=tuple(self.apart))
        return RoomViews(self.room, 0, roster, Past().up_to(self.room)).view(viewer)

    def end(self, played, points_at):
        podiums = tuple(podium_at(plan, points_at(plan)) for plan in played.tables)
        return self.order(lobby.EndRound, round=played.number, podiums=podiums)


def won_by(*winners):
    """A table with none of them is a tie."""
    return lambda plan: [60 if player in winners else 50 for player in plan.players]
