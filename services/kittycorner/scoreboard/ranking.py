"""From a table's stored scores to its results and its podium, and from all results to the standings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.room.rounds import Round
from kittycorner.domain.shared.podium import Place, Podium, Result, Standing
from kittycorner.domain.shared.points import plain
from kittycorner.scoreboard.store import SeatScore
from kittycorner_engine import VARIANTS


def results_of(played: Round, plan: TablePlan, scores: Sequence[SeatScore]) -> list[Result]:
    """Best first, and then those who have no place."""
    variant = VARIANTS[plan.variant]
    places = {player: score.place for player, score in zip(plan.players, scores, strict=True) if score.place}
    results = [
        Result(
            round=played.number,
            table_id=plan.id,
            number=plan.number,
            variant=plan.variant,
            player_id=seat.player,
            computer=seat.computer,
            colours=[variant.colours[colour - 1] for colour in variant.colours_by_seat[index]],
            points=plain(score.points),
            printed_points=plain(score.printed_points),
            ended_because=score.ended_because,
            removed=score.place is None and seat.player in played.removed,
            place=score.place,
            score=_share_beaten(seat.player, places),
        )
        for index, (seat, score) in enumerate(zip(plan.seats, scores, strict=True))
    ]
    return sorted(results, key=lambda result: result.place or len(results) + 1)


def podium_of(results: Sequence[Result]) -> Podium:
    places = [
        Place(
            player_id=result.player_id,
            points=result.points,
            printed_points=result.printed_points,
            place=result.place,
            colours=result.colours,
        )
        for result in results
        if result.place is not None
    ]
    first = results[0]
    return Podium(table_id=first.table_id, number=first.number, ended_because=first.ended_because, places=places)


@dataclass(frozen=True)
class Tally:
    """Each child's scores, round by round. Tables differ in size and game, so raw points can't be compared."""

    scores: Mapping[str, tuple[float, ...]] = field(default_factory=dict)

    def plus(self, results: Iterable[Result]) -> "Tally":
        scores = dict(self.scores)
        for result in results:
            if result.score is not None and not result.computer:
                scores[result.player_id] = (*scores.get(result.player_id, ()), result.score)
        return Tally(scores)

    def standings(self) -> list[Standing]:
        # Rounded, so that equal averages of thirds and halves compare as equal.
        averages = {player: round(fmean(rounds), 6) for player, rounds in self.scores.items()}
        steps = sorted(set(averages.values()), reverse=True)
        standings = [
            Standing(player_id=player, rounds=len(self.scores[player]), score=average, place=steps.index(average) + 1)
            for player, average in averages.items()
        ]
        return sorted(standings, key=lambda standing: standing.place)


def standings_of(results: Iterable[Result]) -> list[Standing]:
    return Tally().plus(results).standings()


def _share_beaten(seat: str, places: dict[str, int]) -> float | None:
    others = [place for other, place in places.items() if other != seat]
    if seat not in places or not others:
        return None
    return fmean(1 if place > places[seat] else 0.5 if place == places[seat] else 0 for place in others)
