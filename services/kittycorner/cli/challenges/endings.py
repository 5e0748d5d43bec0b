"""Seeded games that end near a goal. Few do by chance, so each is taken back and replayed until it comes closer."""

from collections.abc import Iterator
from random import Random

from kittycorner.cli.challenges.players import careless, greedy, polite, skilled
from kittycorner.cli.challenges.recipes import Recipe
from kittycorner.contracts.challenges.goals import lead, rivals
from kittycorner_engine import VARIANTS, Position

Game = list[Position]

_GAMES = 200
_REPLAYS = 60
_NEAR = 2


def promising_games(recipe: Recipe, rng: Random) -> Iterator[tuple[Game, int]]:
    """Each with the colour that came near the goal."""
    start = Position.start(VARIANTS[recipe.variant])
    for _ in range(_GAMES):
        colour = rng.randint(1, len(start.variant.colours))
        best = _played_out([start], colour, recipe, rng)
        for _ in range(_REPLAYS):
            game = _played_out(best[: rng.randrange(len(best) // 3, len(best) - 2)], colour, recipe, rng)
            distance = _distance(game[-1], colour, recipe)
            if distance <= _distance(best[-1], colour, recipe):
                best = game
            if distance <= _NEAR:
                yield game, colour


def _played_out(game: Game, favourite: int, recipe: Recipe, rng: Random) -> Game:
    """The first move is careless, so that the game takes a new turn."""
    branch = len(game)
    own, others = (skilled, polite) if recipe.empties_the_hand else (greedy, greedy)
    while colour := game[-1].to_play:
        player = careless if len(game) == branch else own if colour == favourite else others
        game.append(game[-1].play(colour, player(game[-1], colour, rng) or ()))
    return game


def _distance(ending: Position, colour: int, recipe: Recipe) -> float:
    if not recipe.empties_the_hand:
        return 0 if recipe.goal == "shut_in" else abs(lead(ending, colour))
    # A rival has to last nearly as long as the player, to be still in the way.
    rivals_hand = min(len(ending.pieces_left(rival)) for rival in rivals(ending, colour))
    out_too_soon = 0 if recipe.alone else max(0, rivals_hand - recipe.moves + 1)
    return len(ending.pieces_left(colour)) + out_too_soon / 2
