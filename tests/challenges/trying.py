"""A try at a challenge, at a table with the real rules and the real opponent, but no services."""

from datetime import UTC, datetime

from kittycorner.computer.queries import answer_query
from kittycorner.computer.query_builders import turn_query
from kittycorner.domain.challenges.solver import Solver
from kittycorner.domain.profile.commands import ChallengeChoice, StartGame
from kittycorner.domain.profile.games import choice_for, game_for
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.room.solo_plan import plan_game
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.table.commands import PlacePiece
from kittycorner.domain.table.decide import decide
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.domain.table.evolve import evolve
from kittycorner.eventsourcing.core.commit import CommandId
from tests.services.story import by_its_actor

NOW = datetime(2026, 9, 1, 9, tzinfo=UTC)


def begun(challenge):
    owner, choice = Actor(role="owner", id="A" * 32), ChallengeChoice(challenge=challenge.id)
    game = game_for(
        Profile(owner.id, NOW), StartGame(actor=owner, command=CommandId(key="ada", body=""), choice=choice), set()
    )
    solo = plan_game(game.player, choice_for(game, owner.id))
    plan = TablePlan(id="BCDFGHJKLM-1-1", number=1, variant=solo.variant, seats=solo.seats, terms=solo.terms)
    return Draft.starting(plan, 1, TimeControl(), NOW).play_on().table


def after(table, command):
    for event in decide(table, command, NOW):
        table = evolve(table, event, NOW)
    return table


def placed(table, cells):
    seat = table.to_move
    move = by_its_actor(
        PlacePiece, table=table.id, turn=table.turn, player=seat.player, cells=cells, by_computer=seat.computer
    )
    return after(table, move)


def played_out(table, choose):
    while not table.finished:
        table = placed(table, answer_query(turn_query(table)) if table.to_move.computer else choose(table.position))
    return table


def solving(challenge):
    solver = Solver(challenge)
    return lambda position: next(solver.sound_moves(position))


def position_in(challenge, view):
    """From a table as the API shows it."""
    position = challenge.opening
    for move in view["moves"][view["setup_moves"] :]:
        position = position.play(move["colour"], move["cells"])
    return position
