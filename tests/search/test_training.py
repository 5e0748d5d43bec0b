from dataclasses import replace
from itertools import islice, pairwise

import numpy as np
import pytest

from kittycorner.runtime.failure import Failure
from kittycorner.tools.train import run_training
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.kernel.evaluation import new_workspace
from kittycorner_engine.search.kernel.gradients import LossWeights
from kittycorner_engine.search.kernel.network import layout
from kittycorner_engine.search.rulebook import rulebook_of
from kittycorner_engine.search.training.runs import RUNS, TrainingRun, read_runs
from kittycorner_engine.search.training.self_play import play_game
from kittycorner_engine.search.training.trainer import Trainer, untrained_weights
from kittycorner_engine.search.training.training import Training
from kittycorner_engine.search.weights import FOLDER, network_name, read_weights, weights_file
from tests.engine.games import FLAT_VARIANTS

TWO_RUNS = """
first = {variants = ["callisto_2"], games = 3, simulations = 12, rate = 0.003}
second = {after = "first", variants = ["junior"], games = 2, simulations = 12, rate = 0.3}
"""


@pytest.fixture
def runs(tmp_path):
    (tmp_path / "runs.toml").write_text(TWO_RUNS)
    return tmp_path / "runs.toml"


def test_every_network_was_trained_with_the_settings_of_its_run():
    needed, runs = set(map(network_name, FLAT_VARIANTS.values())), read_runs(RUNS)

    assert {file.stem for file in FOLDER.glob("*.txt")} == needed == runs.keys()
    assert all(Training(run, FOLDER).games_played == run.games for run in runs.values())


def untrained_game(game):
    rng, rulebook = np.random.default_rng(0), rulebook_of(VARIANTS[game])
    trainer = Trainer(untrained_weights(rng, 2))
    workspace = new_workspace(rulebook.tables, rulebook.start, trainer.weights)
    return trainer, rulebook, play_game(rulebook, trainer.weights, workspace, 12, 1.0, rng)


def test_studying_a_game_brings_every_loss_down():
    trainer, rulebook, examples = untrained_game("duo")

    before, *_, after = (trainer.step(rulebook, examples, 0.003) for _ in range(150))

    assert after.value < before.value / 10
    # A cross-entropy can't fall below the entropy of its targets.
    least = -np.mean([shares @ np.log(shares, where=shares > 0, out=0 * shares) for shares in examples["shares"]])
    assert after.policy - least < (before.policy - least) / 2
    assert after.ownership < before.ownership * 0.9


def test_the_gradient_is_the_slope_of_the_loss_in_every_section_of_the_weights():
    by, step = LossWeights(), 0.002
    trainer, rulebook, examples = untrained_game("classic_2")
    batch, weights = examples[4:40:12].copy(), trainer.weights.copy()
    trainer.measure(rulebook, batch)
    gradient = trainer.gradient.copy()

    def loss_at(changed):
        trainer.weights[:] = changed
        losses = trainer.measure(rulebook, batch)
        return by.value * losses.value + losses.policy + by.ownership * losses.ownership

    for first, last in pairwise([*layout.SECTION_STARTS, *range(layout.LAYERS + 1, len(weights) + 1)]):
        slope = np.linalg.norm(gradient[first:last])
        uphill = np.zeros_like(weights)
        uphill[first:last] = step * gradient[first:last] / (slope or 1)
        measured = (loss_at(weights + uphill) - loss_at(weights - uphill)) / (2 * step)
        assert measured == pytest.approx(slope, rel=0.05, abs=0.005), first


def test_the_same_runs_give_the_same_weights(runs, tmp_path):
    run_training([], tmp_path / "together", runs)
    run_training(["first"], tmp_path / "apart", runs)
    run_training(["second"], tmp_path / "apart", runs)

    together, apart = (read_weights("second", tmp_path / folder) for folder in ("together", "apart"))
    assert np.array_equal(together, apart)
    assert not np.array_equal(together, read_weights("first", tmp_path / "apart"))


def test_a_run_that_was_stopped_goes_on_to_the_same_weights(tmp_path):
    run = TrainingRun("short", ["callisto_2", "duo"], games=5, simulations=12, rate=0.003, layers=1)
    whole, stopped = tmp_path, tmp_path / "stopped"
    stopped.mkdir()
    list(Training(run, whole).go_on())

    list(islice(Training(run, stopped).go_on(seconds_between_saves=0), 3))
    assert Training(replace(run, seed=1), stopped).games_played == 0
    assert len(list(Training(run, stopped).go_on())) == 2

    assert list(stopped.iterdir()) == [weights_file("short", stopped)]
    assert np.array_equal(read_weights("short", stopped), read_weights("short", whole))


def test_a_finished_run_is_trained_again_only_if_it_or_the_one_before_has_changed(runs, tmp_path, capsys):
    def skipped():
        run_training([], tmp_path / "out", runs)
        return [line.endswith("already trained") for line in capsys.readouterr().out.splitlines()]

    assert skipped() == [False, False]
    assert skipped() == [True, True]
    runs.write_text(TWO_RUNS.replace("games = 2", "games = 1"))
    assert skipped() == [True, False]
    runs.write_text(runs.read_text().replace("games = 3", "games = 4"))
    assert skipped() == [False, False]


def test_a_network_that_was_cut_short_is_refused(runs, tmp_path):
    lines = weights_file("duo", FOLDER).read_text().splitlines()
    weights_file("first", tmp_path).write_text("\n".join(lines[:-1]))
    with pytest.raises(Failure, match="cut short"):
        run_training(["second"], tmp_path, runs)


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
