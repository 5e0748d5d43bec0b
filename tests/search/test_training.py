import numpy as np
import pytest

from kittycorner.runtime.failure import Failure
from kittycorner.tools.train import run_lessons
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.kernel.network import ROWS
from kittycorner_engine.search.rulebook import rulebook_of
from kittycorner_engine.search.training.learner import Learner, untrained_weights
from kittycorner_engine.search.training.lessons import LESSONS, read_lessons
from kittycorner_engine.search.training.self_play import play_game
from kittycorner_engine.search.weights import FOLDER, network_name, read_weights
from tests.engine.games import FLAT_VARIANTS

TWO_LESSONS = """
first = {variants = ["callisto_2"], games = 3, simulations = 12, rate = 0.003}
second = {after = "first", variants = ["junior"], games = 2, simulations = 12, rate = 0.003}
"""


@pytest.fixture
def lessons(tmp_path):
    (tmp_path / "lessons.toml").write_text(TWO_LESSONS)
    return tmp_path / "lessons.toml"


def test_every_network_is_made_by_a_lesson():
    needed = set(map(network_name, FLAT_VARIANTS.values()))
    assert {file.stem for file in FOLDER.glob("*.txt")} == needed <= read_lessons(LESSONS).keys()


def test_studying_a_game_brings_both_losses_down():
    rng, rulebook = np.random.default_rng(0), rulebook_of(VARIANTS["duo"])
    learner = Learner(untrained_weights(rng))
    batch = [(rulebook, example) for example in play_game(rulebook, learner.weights, 16, 1.0, rng)]

    (forecast_before, rating_before), *_, (forecast, rating) = (learner.study(batch, 0.003) for _ in range(150))

    assert forecast < forecast_before / 10
    assert rating < rating_before * 0.9


def test_the_same_lessons_give_the_same_weights(lessons, tmp_path):
    run_lessons([], tmp_path / "together", lessons)
    run_lessons(["first"], tmp_path / "apart", lessons)
    run_lessons(["second"], tmp_path / "apart", lessons)

    together, apart = (read_weights("second", tmp_path / folder) for folder in ("together", "apart"))
    assert len(together) == ROWS
    assert np.array_equal(together, apart)
    assert not np.array_equal(together, read_weights("first", tmp_path / "apart"))


@pytest.mark.parametrize(
    ("text", "names", "message"),
    [
        (TWO_LESSONS, ["third"], "no lesson called third"),
        (TWO_LESSONS, ["second"], "Run that lesson first"),
        (TWO_LESSONS.replace("junior", "chess"), [], "variants' ids"),
        (TWO_LESSONS.replace("games = 3", "games = 0"), [], "above zero"),
        (TWO_LESSONS.replace("rate", "speed"), [], "missing, unknown"),
        ("[", [], "Cannot read the lessons"),
    ],
)
def test_a_bad_lesson_is_refused(lessons, tmp_path, text, names, message):
    lessons.write_text(text)
    with pytest.raises(Failure, match=message):
        run_lessons(names, tmp_path / "out", lessons)
