"""Places and standings."""

from kittycorner.scoreboard.ranking import results_of, standings_of
from kittycorner.scoreboard.store import SeatScore
from kittycorner_engine import VARIANTS
from tests.services.story import Story


def results(points):
    played = Story(len(points)).room.round
    places = VARIANTS["classic"].places(points)
    scores = [SeatScore(each, each - 89, place, "played_out") for each, place in zip(points, places, strict=True)]
    return results_of(played, played.tables[0], scores)


def test_a_round_scores_the_share_of_opponents_beaten_with_ties_counting_half():
    ranked = [(result.player_id, result.place, result.score) for result in results([40, 60, 60, 50])]
    assert ranked == [("a2", 1, 2.5 / 3), ("a3", 1, 2.5 / 3), ("a4", 2, 1 / 3), ("a1", 3, 0)]


def test_standings_average_the_rounds_that_each_child_played():
    standings = standings_of([*results([10, 80]), *results([70, 60, 65])])
    assert [(each.player_id, each.rounds, each.score, each.place) for each in standings] == [
        ("a2", 2, 0.5, 1),
        ("a1", 2, 0.5, 1),
        ("a3", 1, 0.5, 1),
    ]
    assert [each.place for each in standings_of([*results([80, 10]), *results([70, 60, 65])])] == [1, 2, 3]
