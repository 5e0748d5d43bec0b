"""Plays one game, and checks every move."""

from collections.abc import Sequence
from statistics import fmean

from kittycorner.runtime.failure import Failure
from kittycorner.tools.match.gtp_engine import GtpEngine
from kittycorner_engine import IllegalMove, Position, Variant
from kittycorner_engine.sgf import notation


def play_game(variant: Variant, by_seat: Sequence[GtpEngine], seed: int | None) -> Position:
    engines = list(dict.fromkeys(by_seat))
    for engine in engines:
        # A variant that leaves out colours shares its name in files with the full game.
        engine.ask(f"set_game {variant.id if variant.absent_colours else variant.file_name}")
        engine.ask("clear_board")
        if seed is not None:
            engine.offer(f"set_random_seed {seed}")
    position = Position.start(variant)
    while (colour := position.to_play) is not None:
        mover, mark = by_seat[position.seat_of(colour)], notation.colour_mark(variant, colour)
        move = mover.generate_move(mark)
        if move.lower() in ("pass", "resign"):
            raise Failure(f"{mover.name} answered '{move}' with a move to play. Games have to be played to the end.")
        try:
            position = position.play(colour, notation.cells_in(move))
        except IllegalMove as refusal:
            raise Failure(f"{mover.name} played '{move[:100]}', which is illegal: {refusal}.") from None
        for engine in engines:
            if engine is not mover:
                engine.ask(f"play {mark} {','.join(position.moves[-1].cells)}")
    return position


def result_for(position: Position, seats: Sequence[int]) -> tuple[float, float]:
    """These seats' score and lead in points, each as a mean over their pairings with the other seats."""
    points = [position.seat_points(seat) for seat in range(len(position.variant.colours_by_seat))]
    places = position.variant.places(points)
    pairs = [(own, other) for own in seats for other in range(len(points)) if other not in seats]
    score = fmean((places[own] < places[other]) + (places[own] == places[other]) / 2 for own, other in pairs)
    return score, fmean(points[own] - points[other] for own, other in pairs)
