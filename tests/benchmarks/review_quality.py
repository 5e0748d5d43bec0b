"""Reviews of beginners' games, beside a deeper search: `python -m tests.benchmarks.review_quality`."""

from collections import Counter
from typing import Annotated

import typer

from kittycorner.computer.position_spec import PositionSpec, judgement
from kittycorner.computer.teaching.choosing import AppraisedMove, review_of
from kittycorner.computer.teaching.queries import REVIEW_LEVEL, AppraisalQuery
from kittycorner_engine.search.player import choose_move

GAMES = ["duo", "classic", "junior", "trigon", "nexos", "gembloq", "callisto"]


def main(games: int = 2, variant: Annotated[list[str], typer.Option()] = GAMES):
    points, praised, all_gains = Counter(), Counter(), []
    for name in variant:
        reviews, people, gains = [], 0, []
        for seed in range(games):
            specs, moves = beginners_game(name, seed)
            reviews.append(review := review_of(moves))
            people += len({move.player for move in moves})
            gains += [deeper_gain(specs[moment.move], moment.better, moment.played) for moment in review.moments]
        points.update(moment.reason.code for review in reviews for moment in review.moments)
        praised.update(praise.reason.code for review in reviews for praise in review.praise)
        all_gains += gains
        proud = sum(len(review.praise) for review in reviews)
        print(f"{name}: {people} players, {len(gains)} moments, {proud} praised, least gain {min(gains):.1f}")
    print(f"Moments: {dict(points.most_common())}\nPraise: {dict(praised.most_common())}")
    agreed = sum(gain >= 1 for gain in all_gains)
    print(f"Level {REVIEW_LEVEL + 1} finds the better move a point or more ahead in {agreed} of {len(all_gains)}")


def beginners_game(variant: str, seed: int) -> tuple[list[PositionSpec], list[AppraisedMove]]:
    """Levels 1 and 2 take alternate seats."""
    spec, specs, moves = PositionSpec(variant, colour=1), [], []
    while not (position := spec.position()).finished:
        seat = position.seat_of(spec.colour)
        cells = choose_move(position, spec.colour, level=1 + seat % 2, seed=1_000 * seed + len(moves))
        moves.append(AppraisedMove(len(moves), str(seat), cells, AppraisalQuery(spec, cells).answer()))
        specs.append(spec)
        spec = spec.after(cells)
    return specs, moves


def deeper_gain(spec: PositionSpec, better, played) -> float:
    seat = spec.position().seat_of(spec.colour)
    one, other = (judgement(spec.after(move), REVIEW_LEVEL + 1).leads[seat] for move in (better, played))
    return one - other


if __name__ == "__main__":
    typer.run(main)
