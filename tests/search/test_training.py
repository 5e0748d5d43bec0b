import numpy as np
import pytest

from kittycorner.runtime.failure import Failure
from kittycorner.tools.train import run_training
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.kernel.network import ROWS
from kittycorner_engine.search.rulebook import rulebook_of
from kittycorner_engine.search.training.runs import RUNS, read_runs
from kittycorner_engine.search.training.self_play import play_game
from kittycorner_engine.search.training.trainer import Trainer, untrained_weights
from kittycorner_engine.search.weights import FOLDER, network_name, read_weights
from tests.engine.games import FLAT_VARIANTS

TWO_RUNS = """
first = {variants = ["callisto_2"], games = 3, simulations = 12, rate = 0.003}
second = {after = "first", variants = ["junior"], games = 2, simulations = 12, rate = 0.003}
"""


@pytest.fixture
def runs(tmp_path):
    (tmp_path / "runs.toml").write_text(TWO_RUNS)
    return tmp_path / "runs.toml"


def test_every_network_is_made_by_a_run():
    needed = set(map(network_name, FLAT_VARIANTS.values()))
    assert {file.stem for file in FOLDER.glob("*.txt")} == needed <= read_runs(RUNS).keys()


def test_studying_a_game_brings_both_losses_down():
    rng, rulebook = np.random.default_rng(0), rulebook_of(VARIANTS["duo"])
    trainer = Trainer(untrained_weights(rng))
    batch = [(rulebook, example) for example in play_game(rulebook, trainer.weights, 16, 1.0, rng)]

    (forecast_before, rating_before), *_, (forecast, rating) = (trainer.step(batch, 0.003) for _ in range(150))

    assert forecast < forecast_before / 10
    assert rating < rating_before * 0.9


def test_the_same_runs_give_the_same_weights(runs, tmp_path):
    run_training([], tmp_path / "together", runs)
    run_training(["first"], tmp_path / "apart", runs)
    run_training(["second"], tmp_path / "apart", runs)

    together, apart = (read_weights("second", tmp_path / folder) for folder in ("together", "apart"))
    assert len(together) == ROWS
    assert np.array_equal(together, apart)
    assert not np.array_equal(together, read_weights("first", tmp_path / "apart"))


@pytest.mark.parametrize(
    ("text", "names", "message"),
    [
        (TWO_RUNS, ["third"], "no training run called third"),
        (TWO_RUNS, ["second"], "Train that one first"),
        (TWO_RUNS.replace("junior", "chess"), [], "variants' ids"),
        (TWO_RUNS.replace("games = 3", "games = 0"), [], "above zero"),
        (TWO_RUNS.replace("rate", "speed"), [], "missing, unknown"),
        ("[", [], "Cannot read the training runs"),
    ],
)
def test_a_bad_run_is_refused(runs, tmp_path, text, names, message):
    runs.write_text(text)
    with pytest.raises(Failure, match=message):
        run_training(names, tmp_path / "out", runs)
