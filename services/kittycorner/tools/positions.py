"""Finds the ready-made positions, in games between beginners: `python -m kittycorner.tools.positions`.

A position is kept if the beginner's move there is clearly worse than the computer's, above all for the theme's reason.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from kittycorner.domain.question.events import BestMove, Theme
from kittycorner.domain.question.ready_made import COLLECTION, POINTS, ReadyMade
from kittycorner.domain.shared.reason import Reason
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner_engine import VARIANTS, Cells, Position, reasons
from kittycorner_engine.search.player import choose_move, judge

GAMES = ("duo", "classic", "junior", "trigon", "nexos", "gembloq_2", "callisto_2")
LEAST_GAMES, MOST_GAMES = 2, 12
BEGINNER, SCREENING, CONFIRMING = 2, 7, 8
CLEAR_LOSS = 2.0
FEWEST_MOVES = 4


class Find(NamedTuple):
    loss: float
    position: Position
    colour: int
    best: Cells
    tempting: Cells
    reason: reasons.Reason


def main() -> None:
    lines = [made.model_dump_json() for variant in GAMES for made in positions_for(variant)]
    COLLECTION.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def positions_for(variant: str) -> list[ReadyMade]:
    """The starkest example of each theme. Not every game has every theme: in Nexos nothing walls a colour in."""
    found: dict[Theme, Find] = {}
    for game in range(MOST_GAMES):
        for position, colour, tempting in _beginners_moves(variant, game):
            rough = _examine(position, colour, tempting, SCREENING)
            theme = rough and _theme_of(rough)
            if rough and theme and (theme not in found or rough.loss > found[theme].loss):
                sure = _examine(position, colour, tempting, CONFIRMING)
                if sure and _theme_of(sure) == theme:
                    found[theme] = sure
        if game + 1 >= LEAST_GAMES and len(found) == len(POINTS):
            break
    return [_ready_made(theme, found[theme]) for theme in POINTS if theme in found]


def _beginners_moves(variant: str, game: int) -> Iterator[tuple[Position, int, Cells]]:
    position = Position.start(VARIANTS[variant])
    for seed in count(1_000 * game):
        colour = position.to_play
        if not (colour and (move := choose_move(position, colour, level=BEGINNER, seed=seed))):
            return
        if position.moves and len(position.legal_moves(colour)) >= FEWEST_MOVES:
            yield position, colour, move
        position = position.play(colour, move)


def _examine(position: Position, colour: int, tempting: Cells, level: int) -> Find | None:
    def lead_after(move: Cells) -> float:
        after = position.play(colour, move)
        return judge(after, after.next_in_cycle, level=level, seed=0).leads[position.seat_of(colour)]

    best = judge(position, colour, level=level, seed=0).best
    why = reasons.why_better(position, colour, best, tempting) if best else []
    if not (best and why and _is_plain(position, why[0])):
        return None
    loss = lead_after(best) - lead_after(tempting)
    return Find(loss, position, colour, best, tempting, why[0]) if loss >= CLEAR_LOSS else None


def _is_plain(position: Position, reason: reasons.Reason) -> bool:
    """The class must see the point from the computer's move alone."""
    if reason.code == "towards_centre":
        return len(position.moves) < 2 * len(position.variant.colours)
    return reason.code in POINTS.values() and (reason.code != "blocks" or len(reason.cells) > 1)


def _theme_of(find: Find) -> Theme:
    return next(theme for theme, code in POINTS.items() if find.reason.code == code)


def _ready_made(theme: Theme, find: Find) -> ReadyMade:
    variant = find.position.variant.id
    return ReadyMade(
        id=f"{variant.partition('_')[0]}-{theme}",
        variant=variant,
        theme=theme,
        colour=find.colour,
        moves=tuple(SetUpPiece(colour=move.colour, cells=move.cells) for move in find.position.moves),
        best=BestMove(cells=find.best, reason=Reason.of(find.reason)),
        tempting=find.tempting,
    )


if __name__ == "__main__":
    main()
