"""Measures how a style plays, from the engine's positions alone."""

from collections import defaultdict
from math import dist
from random import Random
from statistics import fmean

from kittycorner_engine import Position
from kittycorner_engine.geometry.board import bits_in
from kittycorner_engine.search.player import choose_move

EARLY_PIECES = 10
"""After so many, a colour plays where it still can, whatever its style."""


def play(variant, level, style, seed):
    """One game against the same level with no style. Returns its positions, and the styled seat."""
    rng, seat, positions = Random(seed), seed % len(variant.colours_by_seat), [Position.start(variant)]
    while colour := (position := positions[-1]).to_play:
        own_style = style if position.seat_of(colour) == seat else None
        cells = choose_move(position, colour, level=level, seed=rng.getrandbits(32), style=own_style)
        positions.append(position.play(colour, cells))
    return positions, seat


def habits(variant, level, style, seeds):
    """Means for a piece, with distances in hundredths of the board's width, and the score for a game."""
    seen = defaultdict(list)
    for seed in seeds:
        positions, seat = play(variant, level, style, seed)
        for colour in variant.colours_by_seat[seat]:
            for name, value in _measures(positions, colour, seat):
                seen[name].append(value)
        points = [positions[-1].seat_points(each) for each in range(len(variant.colours_by_seat))]
        own = points.pop(seat)
        seen["score"].append(fmean((own > other) + (own == other) / 2 for other in points))
    return {name: fmean(values) for name, values in seen.items()}


def _measures(positions, colour, seat):
    variant = positions[0].variant
    rivals = [rival for other, owned in enumerate(variant.colours_by_seat) if other != seat for rival in owned]
    turns = [pair for pair in zip(positions, positions[-1].moves, strict=False) if pair[1].colour == colour]
    middles = [_middle(variant.board, move.cells) for _, move in turns[:EARLY_PIECES]]
    for index, (before, move) in list(enumerate(turns))[1:EARLY_PIECES]:
        yield "corners covered", sum(len({*move.cells} & {*before.touch_points(rival)}) for rival in rivals)
        yield "from its start", dist(middles[index], middles[0])
        yield "from its other pieces", fmean(dist(middles[index], earlier) for earlier in middles[:index])
        yield "from its last piece", dist(middles[index], middles[index - 1])


def _middle(board, cells):
    xs, ys = zip(*map(board.point_at, bits_in(board.mask_of(cells))), strict=True)
    return 100 * fmean(xs) / board.width, 100 * fmean(ys) / board.height
