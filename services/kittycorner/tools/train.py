"""`kittycorner train`."""

import time
from pathlib import Path
from statistics import fmean

from rich.console import Console
from rich.progress import track

from kittycorner.runtime.failure import Failure
from kittycorner_engine.search.training.lessons import LESSONS, Lesson, read_lessons, train
from kittycorner_engine.search.weights import weights_file


def run_lessons(names: list[str], out: Path, file: Path | None) -> None:
    try:
        lessons = read_lessons(file or LESSONS)
    except (OSError, ValueError) as error:
        raise Failure(f"Cannot read the lessons in {file}: {getattr(error, 'strerror', error)}.") from None
    if unknown := set(names) - lessons.keys():
        raise Failure(f"There is no lesson called {min(unknown)}. Choose from: {', '.join(lessons)}.")
    for lesson in lessons.values():
        if not names or lesson.name in names:
            _run(lesson, out)


def _run(lesson: Lesson, out: Path) -> None:
    if lesson.after and not weights_file(lesson.after, out).exists():
        raise Failure(f"{lesson.name} goes on from {lesson.after}, which is not in {out}. Run that lesson first.")
    console, start = Console(stderr=True), time.process_time()
    try:
        out.mkdir(parents=True, exist_ok=True)
        games = train(lesson, out)
        losses = list(track(games, lesson.name, lesson.games, console=console, disable=not console.is_terminal))
    except (OSError, ValueError) as error:
        raise Failure(f"Cannot train {lesson.name} in {out}: {getattr(error, 'strerror', error)}.") from None
    forecast, rating = map(fmean, zip(*losses[len(losses) * 9 // 10 :], strict=True))
    print(
        f"{weights_file(lesson.name, out)}: {lesson.games} games in {time.process_time() - start:.0f} s of CPU time, "
        f"ending with a forecast loss of {forecast:.2f} and a rating loss of {rating:.2f}",
        flush=True,
    )
