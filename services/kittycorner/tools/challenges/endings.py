"""Where to look for puzzles: positions from the ends of seeded games that came near the goal."""

from collections.abc import Iterator
from random import Random

from kittycorner.domain.challenges.goals import lead
from kittycorner.tools.challenges.players import Player, careless, greedy, polite, skilled, thrifty
from kittycorner.tools.challenges.recipes import Recipe
from kittycorner_engine import VARIANTS, Position

Game = list[Position]

_GAMES = 200
_REPLAYS = 60
_CLOSE = 2


def endings(recipe: Recipe) -> Iterator[Position]:
    rng, start = Random(recipe.id), Position.start(VARIANTS[recipe.variant])
    source = _from_a_full_game if recipe.goal in ("place_all", "single_last") else _from_close_games
    for _ in range(_GAMES):
        yield from source(start, rng.randint(1, len(start.variant.colours)), recipe, rng)


def _from_close_games(start: Position, colour: int, recipe: Recipe, rng: Random) -> Iterator[Position]:
    """Few games are close by chance, so the closest so far is taken back and replayed, again and again."""

    def replayed(game: Game) -> Game:
        turn = game[-1].to_play or colour
        game.append(game[-1].play(turn, careless(game[-1], turn, rng) or ()))
        return _played_out(game, colour, greedy, greedy, rng)

    def gap(game: Game) -> float:
        return 0 if recipe.goal == "shut_in" else abs(lead(game[-1], colour))

    closest = replayed([start])
    for _ in range(_REPLAYS):
        game = replayed(closest[: rng.randrange(len(closest) // 3, len(closest) - 2)])
        closest = min(game, closest, key=gap)
        if gap(game) <= _CLOSE:
            turns = [position for position in reversed(game) if position.to_play == colour]
            yield from turns[max(0, recipe.moves - 2) : recipe.moves + 1]


def _from_a_full_game(start: Position, colour: int, recipe: Recipe, rng: Random) -> Iterator[Position]:
    """Takes back the end of a game in which the colour placed almost all. Rivals get pieces back too, to defend."""
    player = thrifty if recipe.goal == "single_last" else skilled
    ending = _played_out([start], colour, player, polite, rng)[-1]
    left = len(ending.pieces_left(colour))
    if left <= 1:
        for given_back in (2, 1):
            yield _taken_back(ending, colour, recipe.moves - left, given_back)


def _taken_back(ending: Position, colour: int, own: int, others: int) -> Position:
    kept = list(ending.moves)
    for owner in range(1, len(ending.variant.colours) + 1):
        moves = [move for move in kept if move.colour == owner]
        for move in moves[-(own if owner == colour else others) :]:
            kept.remove(move)
    position = Position.start(ending.variant)
    for move in kept:
        position = position.play(move.colour, move.cells)
    return position.with_turn(colour)


def _played_out(game: Game, favourite: int, own: Player, others: Player, rng: Random) -> Game:
    while colour := game[-1].to_play:
        player = own if colour == favourite else others
        game.append(game[-1].play(colour, player(game[-1], colour, rng) or ()))
    return game
