"""How often two simple stand-ins for a beginner win the Tour's first matches. Run it with no arguments."""

import random

from kittycorner.domain.profile.tour import STOPS, STYLE_OF
from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search import player

GAMES = 100
FIRST_STOPS = 2


def any_piece(moves, dice):
    return dice.choice(moves)


def largest_piece(moves, dice):
    largest = max(map(len, moves))
    return dice.choice([move for move in moves if len(move) == largest])


def wins(variant, match, choose, seed):
    dice, position = random.Random(seed), Position.start(variant)
    styles = [STYLE_OF[opponent] for opponent in match.opponents]
    styles.insert(match.seat, None)
    while not position.finished:
        colour = position.to_play
        if style := styles[position.seat_of(colour)]:
            move = player.choose_move(position, colour, level=match.level, seed=dice.getrandbits(31), style=style)
        else:
            move = choose(position.legal_moves(colour), dice)
        position = position.play(colour, move)
    places = variant.places([position.seat_points(seat) for seat in range(len(styles))])
    return places[match.seat] == 1 and places.count(1) == 1


if __name__ == "__main__":
    for stop in list(STOPS.values())[:FIRST_STOPS]:
        for choose in (any_piece, largest_piece):
            won = sum(wins(VARIANTS[stop.variant], stop.matches[0], choose, seed) for seed in range(GAMES))
            print(f"{stop.id}, {choose.__name__}: {won} of {GAMES}")
