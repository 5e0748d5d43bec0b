"""`kittycorner train`."""

import time
from pathlib import Path
from statistics import fmean

from rich.console import Console
from rich.progress import track

from kittycorner.runtime.failure import Failure
from kittycorner_engine.search.training.runs import RUNS, TrainingRun, read_runs
from kittycorner_engine.search.training.training import Training
from kittycorner_engine.search.weights import weights_file


def run_training(names: list[str], out: Path, file: Path | None) -> None:
    try:
        runs = read_runs(file or RUNS)
    except (OSError, ValueError) as error:
        raise Failure(f"Cannot read the training runs in {file}: {getattr(error, 'strerror', error)}.") from None
    if unknown := set(names) - runs.keys():
        raise Failure(f"There is no training run called {min(unknown)}. Choose from: {', '.join(runs)}.")
    for run in runs.values():
        if not names or run.name in names:
            _train(run, out)


def _train(run: TrainingRun, out: Path) -> None:
    if run.after and not weights_file(run.after, out).exists():
        raise Failure(f"{run.name} goes on from {run.after}, which is not in {out}. Train that one first.")
    console, start = Console(stderr=True), time.process_time()
    try:
        out.mkdir(parents=True, exist_ok=True)
        training = Training(run, out)
        left = run.games - training.games_played
        losses = list(track(training.go_on(), run.name, left, console=console, disable=not console.is_terminal))
    except (OSError, ValueError) as error:
        raise Failure(f"Cannot train {run.name} in {out}: {getattr(error, 'strerror', error)}.") from None
    if not losses:
        print(f"{weights_file(run.name, out)}: already trained", flush=True)
        return
    value, policy, _ = map(fmean, zip(*losses[len(losses) * 9 // 10 :], strict=True))
    print(
        f"{weights_file(run.name, out)}: {left} games in {time.process_time() - start:.0f} s of CPU time, "
        f"ending with a value loss of {value:.2f} and a policy loss of {policy:.2f}",
        flush=True,
    )
