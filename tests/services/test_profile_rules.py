from dataclasses import replace
from datetime import timedelta
from itertools import count, pairwise
from pathlib import Path

import pytest

from kittycorner.domain.challenges import challenges
from kittycorner.domain.profile import decide
from kittycorner.domain.profile.anchors import LADDERS, Series, fit, level_ratings
from kittycorner.domain.profile.commands import ChallengeChoice, RatedChoice, StartGame, TourChoice
from kittycorner.domain.profile.games import TIME_TO_OPEN, choice_for, game_started_by
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.profile.tour import STOPS, STYLE_OF
from kittycorner.domain.profile.viewing import view_progress, view_rating, view_tour
from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.room.solo_plan import plan_game
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.domain.table.events import GameEnded, PiecePlaced
from kittycorner.domain.table.evolve import evolve
from kittycorner.domain.table.results import result_of
from kittycorner.domain.table.state import Attendance
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.gateway.api.profile.owner import read_recovery_code
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.player import STYLES, levels_in
from tests.services.story import MORNING

CHALLENGE = next(iter(challenges()))
YEAR = timedelta(days=365)


class Career:
    """A profile driven by the pure rules alone. Each colour places one piece at most."""

    def __init__(self):
        self.profile, self.now, self._numbers = None, MORNING, count(1)
        self.store(decide.open_profile(None, "A" * 32))

    def store(self, decision):
        if isinstance(decision, Refusal):
            return decision.code
        self.profile = PROFILE_LOG.apply(self.profile, PROFILE_LOG.commit(at=self.now, events=tuple(decision)))
        return [event.type for event in decision]

    def asking(self, give_up=None, variant="duo", level=1, stop=None, challenge=None):
        choice = RatedChoice(variant=variant, level=level)
        choice = TourChoice(stop=stop) if stop else ChallengeChoice(challenge=challenge) if challenge else choice
        command = CommandId(key=f"me{next(self._numbers)}", body="")
        return StartGame(actor=Actor(role="owner", id="A" * 32), command=command, choice=choice, give_up=give_up)

    def starting(self, moved_at=frozenset(), **choices):
        return decide.start_game(self.profile, self.asking(**choices), moved_at, self.now)

    def begin(self, **choices):
        """Gives up an unfinished game, as one that the player has moved in. The table seats the player first."""
        self.now += timedelta(minutes=1)
        unfinished = self.profile.playing(self.asking(**choices).choice.purpose)
        *_, game = decision = self.starting(
            set(self.profile.undecided), give_up=unfinished and unfinished.table, **choices
        )
        self.store([*decision[:-1], game := game.model_copy(update={"seat": 0, "player": "me"})])
        plan = plan_game("me", choice_for(game, self.profile.id))
        table = TablePlan(id=game.table, number=1, variant=plan.variant, seats=plan.seats, terms=plan.terms)
        return Draft.starting(table, 1, TimeControl(), self.now).table

    def record(self, table, switched_on=True):
        return self.store(decide.record(self.profile, table.id, table, self.now, switched_on=switched_on))

    def play(self, outcome, **choices):
        return self.record(ended(self.begin(**choices), outcome))

    def tour(self, stop, *outcomes):
        for outcome in outcomes:
            self.play(outcome, stop=stop)
        return next(one for one in view_tour(self.profile).stops if one.id == stop)

    def rating(self, variant="duo", moved_at=frozenset()):
        return view_rating(self.profile, variant, moved_at, 7)


def ended(table, outcome, because="played_out", **attendance):
    sizes = {"won": (3, 2), "lost": (2, 3), "tied": (3, 3), "second": (3, 4, 2, 1), "unmoved": ()}[outcome]
    for colour, size in enumerate(sizes, 1):
        cells = next(move for move in table.position.legal_moves(colour) if len(move) == size)
        table = evolve(table, PiecePlaced(colour=colour, cells=cells), MORNING)
    table = replace(table, attendance=Attendance(**attendance))
    return evolve(table, GameEnded(because=because, result=result_of(table)), MORNING)


def test_a_result_is_recorded_once_and_only_when_the_game_is_over():
    career = Career()
    table = career.begin()
    assert career.record(table) == []
    assert career.record(ended(table, "won")) == ["game_decided", "rating_changed"]
    assert career.record(ended(table, "won")) == []
    assert career.record(ended(replace(table, id="BCDFGH-1-9"), "won")) == [], "a game that was never begun"


def test_a_rating_moves_by_how_surprising_the_result_is():
    def change(outcome, level):
        career = Career()
        career.play(outcome, level=level)
        return career.rating().rating - career.rating().history[0].before

    assert change("won", 4) > change("won", 1) > 0 == change("tied", 1) > change("lost", 4) > change("lost", 1)
    assert 0 < change("tied", 4) < change("won", 4)


def test_following_the_suggestions_leads_a_player_to_their_own_level():
    career = Career()
    assert (career.rating().suggested_level, career.rating().provisional) == (1, True)
    for _ in range(30):
        level = career.rating().suggested_level
        career.play("won" if level < 5 else "tied" if level == 5 else "lost", level=level)
    assert (career.rating().suggested_level, career.rating().provisional) == (5, False)
    assert career.rating("trigon_2").games == 0


@pytest.mark.parametrize(("because", "by"), [("resigned", "resigning"), ("room_closed", "idleness")])
def test_whoever_leaves_loses_even_when_ahead(because, by):
    career = Career()
    career.record(ended(career.begin(), "won", because, resigned=frozenset({"me"})))
    assert [(result.outcome, result.by) for result in career.rating().history] == [("lost", by)]


def test_second_of_four_is_recorded_as_second_and_whoever_gives_up_as_last():
    career = Career()
    career.play("second", variant="classic")
    career.record(ended(career.begin(variant="classic"), "won", "resigned", resigned=frozenset({"me"})))
    second, resigned = career.rating("classic").history
    assert (second.place, second.seats, resigned.place) == (2, 4, 4)
    assert second.rating > second.before


@pytest.mark.parametrize("terms", [{}, {"stop": "vancouver"}], ids=["rated", "tour"])
@pytest.mark.parametrize("by", ["resigning", "idleness", "starting_another"])
def test_a_game_in_which_the_player_never_moved_is_void(by, terms):
    career = Career()
    career.tour("vancouver", "won")
    table, tour = career.begin(**terms), view_tour(career.profile)
    if by == "starting_another":
        career.store(career.starting(level=2, stop=terms and "mexico_city"))
    else:
        because = {"resigning": "resigned", "idleness": "room_closed"}[by]
        career.record(ended(table, "unmoved", because, resigned=frozenset({"me"})))
    ending = view_progress(career.profile, 0).ended[-1]
    assert (ending.table_id, ending.by, ending.void) == (table.id, by, True)
    assert (career.rating().games, view_tour(career.profile)) == (0, tour)


def test_the_computers_move_is_not_the_players():
    career = Career()
    table = career.begin()
    table = replace(table, position=table.position.place(2, table.position.legal_moves(2)[0]))
    assert career.record(ended(table, "unmoved", "resigned", resigned=frozenset({"me"}))) == ["game_voided"]


def test_a_game_whose_log_is_gone_is_void():
    career = Career()
    table = career.begin()
    assert decide.record(career.profile, table.id, None, career.now, switched_on=True) == [], "it is yet to open"
    later = career.now + 2 * TIME_TO_OPEN
    assert career.store(decide.record(career.profile, table.id, None, later, switched_on=True)) == ["game_voided"]


def test_idleness_loses_no_game_while_the_school_has_switched_it_off():
    career = Career()
    idle = ended(career.begin(), "won", "room_closed", resigned=frozenset({"me"}))
    assert career.record(idle, switched_on=False) == ["game_voided"]
    assert career.record(ended(career.begin(), "won"), switched_on=False) == ["game_decided", "rating_changed"]


@pytest.mark.parametrize(
    ("one", "other"),
    [({}, {}), ({"stop": "vancouver"}, {"stop": "mexico_city"}), ({"challenge": CHALLENGE}, {"challenge": CHALLENGE})],
)
def test_a_game_that_the_player_has_moved_in_is_given_up_only_by_name(one, other):
    career = Career()
    career.tour("vancouver", "won")
    first = career.begin(**one)
    for named in (None, "BCDFGH-1-99"):
        assert career.starting({first.id}, give_up=named, **other) == Refusal(code="game_under_way")
    assert career.store(career.starting({first.id}, give_up=first.id, **other))[-1] == "game_begun"
    assert len(career.profile.undecided) == 1
    assert first.id not in career.profile.undecided
    assert not view_progress(career.profile, 0).ended[-1].void


def test_starting_another_rated_game_loses_the_first_for_good():
    career = Career()
    first = career.begin()
    career.begin(stop="vancouver")
    assert career.rating().games == 0
    career.begin(variant="junior")
    assert career.record(ended(first, "won")) == []
    assert [(result.outcome, result.by) for result in career.rating().history] == [("lost", "starting_another")]


def test_only_the_same_choice_made_at_once_and_before_a_move_is_a_double_start():
    career = Career()
    first = career.begin()
    assert career.starting() == []
    assert game_started_by(career.profile, career.asking()).table == first.id
    assert career.starting({first.id}, give_up=first.id) != [] != career.starting(level=2)
    career.now += decide.DOUBLE_START
    assert career.store(career.starting()) == ["game_voided", "game_begun"]


def test_a_match_under_way_is_resumed_and_a_choice_that_means_no_game_is_refused():
    career = Career()
    match = career.begin(stop="vancouver")
    career.now += timedelta(days=1)
    assert career.starting({match.id}, stop="vancouver") == []
    wrong = [{"stop": "atlantis"}, {"challenge": "none"}, {"variant": "chess"}, {"variant": "3d_tower_2", "level": 9}]
    codes = [career.starting(**choice).code for choice in wrong]
    assert codes == ["not_found", "unknown_challenge", "not_found", "bad_request"]


def test_colours_take_turns_whether_or_not_a_game_is_finished():
    career, colours = Career(), []
    for _ in range(5):
        colours += career.rating("classic").next_colours
        career.begin(variant="classic")
    assert colours == ["blue", "yellow", "red", "green", "blue"]


def test_a_seat_that_is_left_before_moving_comes_again():
    career = Career()
    career.play("won")
    for level in (1, 2, 3):
        career.store(career.starting(level=level))
        assert (career.profile.playing(Purpose.RATED).seat, career.rating().colours_now) == (1, ["orange"])
    assert career.rating(moved_at=set(career.profile.undecided)).colours_now == ["purple"]


def test_the_fit_finds_the_odds_of_a_ladder():
    ladder = [Series(2, 1, won=10_000, tied=0, lost=1_000), Series(3, 2, won=0, tied=50, lost=0)]
    assert fit(ladder) == (800, 1_200, 1_200)
    assert 1_200 < fit([Series(2, 1, won=100, tied=0, lost=0)])[1] < 1_800


def test_games_against_a_fixed_rating_hold_a_level_and_those_above_it_to_that_scale():
    ladder = [Series(2, 1, won=5, tied=0, lost=5), Series(3, 2, won=10_000, tied=0, lost=1_000)]
    assert fit([*ladder, Series(2, 2, won=0, tied=100_000, lost=0, fixed_rating=1_500)]) == (800, 1_500, 1_900)


def test_every_level_is_rated_above_the_one_before_and_two_variants_are_measured():
    assert set(LADDERS) == {"duo", "classic_2"}
    for variant in VARIANTS.values():
        ratings = level_ratings(variant.id)
        assert len(ratings) == levels_in(variant)
        assert all(lower < higher for lower, higher in pairwise(ratings))
        assert Career().rating(variant.id).estimated == (variant.id not in LADDERS)


@pytest.mark.parametrize("variant", LADDERS)
def test_the_docs_give_the_ratings_that_the_ladder_does(variant):
    row = " | ".join([f"`{variant}`", *map(str, level_ratings(variant))])
    assert row in (Path(__file__).parents[2] / "docs/tour.md").read_text(encoding="utf-8")


def test_the_tour_gets_harder_and_meets_all_sixteen():
    matches = [(stop, match) for stop in STOPS.values() for match in stop.matches]
    levels = [match.level for _, match in matches]
    assert (len(STOPS), levels[0], levels) == (10, 1, sorted(levels))
    assert {opponent for _, match in matches for opponent in match.opponents} == set(STYLE_OF)
    assert sorted(STYLE_OF.values()) == sorted(STYLES * 4)
    assert all(len(match.opponents) + 1 == len(VARIANTS[stop.variant].colours_by_seat) for stop, match in matches)


def test_each_trophy_unlocks_the_next_city():
    career = Career()
    for stop, following in pairwise(STOPS.values()):
        assert career.tour(stop.id, *["won"] * (len(stop.matches) - 1)).trophy is None
        assert career.store(career.starting(stop=following.id)) == "stop_locked"
        assert career.tour(stop.id, "won").trophy == "gold"
        assert not career.tour(following.id).locked


def test_losses_dull_a_trophy_and_a_replay_can_only_brighten_it():
    career = Career()
    assert career.tour("vancouver", "lost", "lost", "won").trophy == "bronze"
    assert career.tour("vancouver", "lost", "tied", "won").trophy == "silver"
    assert career.tour("vancouver", "lost", "lost", "won").trophy == "silver"
    assert career.tour("vancouver", "tied", "won").trophy == "gold"


def test_a_visit_keeps_a_profile_but_a_loss_by_idleness_does_not():
    career = Career()
    table = career.begin()
    assert career.store(decide.visit(career.profile, YEAR, MORNING + timedelta(hours=1))) == []
    career.now = visited = MORNING + timedelta(days=3)
    career.store(decide.visit(career.profile, YEAR, career.now))
    career.now += timedelta(days=4)
    career.record(ended(table, "won", "room_closed", resigned=frozenset({"me"})))
    assert decide.end_if_unused(career.profile, YEAR, visited + YEAR - timedelta(seconds=1)) == []
    assert career.store(decide.end_if_unused(career.profile, YEAR, visited + YEAR)) == ["profile_ended"]


def test_nothing_follows_an_erasure():
    career = Career()
    table = ended(career.begin(), "won")
    career.store(decide.erase(career.profile))
    for profile in (career.profile, None):
        assert decide.record(profile, table.id, table, MORNING, switched_on=True) == decide.erase(profile) == []
        begun = decide.start_game(profile, career.asking(), set(), MORNING)
        assert begun == decide.visit(profile, YEAR, MORNING) == decide.UNKNOWN


@pytest.mark.parametrize("typed", [" 012 345-678–901 234\n", "o12345678 9Ol234", "٠١٢٣٤٥٦٧٨٩٠١٢٣٤", "０12345678901234"])
def test_a_recovery_code_is_read_as_a_child_types_it(typed):
    assert read_recovery_code(typed) == "012345678901234"


@pytest.mark.parametrize("typed", ["", "01234567890123", "0123456789012345", "01234567890123X", "01234567890123\ud800"])
def test_anything_else_is_no_recovery_code(typed):
    with pytest.raises(Refused, match="wrong_recovery_code"):
        read_recovery_code(typed)
