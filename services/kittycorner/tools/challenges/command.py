"""`kittycorner challenges`."""

import time
from pathlib import Path

from kittycorner.runtime.failure import Failure
from kittycorner.tools.challenges.finding import find
from kittycorner.tools.challenges.recipes import RECIPES, Recipe


def write_challenges(ids: list[str], out: Path) -> None:
    if unknown := set(ids) - {recipe.id for recipe in RECIPES}:
        raise Failure(f"There is no challenge called {min(unknown)}. Their ids are like {RECIPES[0].id}.")
    try:
        # The search takes minutes, so a file that can't be written is found out first.
        out.open("a").close()
        lines = [_line(recipe) for recipe in RECIPES if not ids or recipe.id in ids]
        out.write_text("".join(lines), encoding="utf-8")
    except OSError as error:
        raise Failure(f"Cannot write {out}: {error.strerror}.") from None


def _line(recipe: Recipe) -> str:
    start = time.process_time()
    challenge = find(recipe)
    if challenge is None:
        raise Failure(f"No position fits {recipe.id}. Try another difficulty, game or number of moves.")
    grade = challenge.grade
    print(
        f"{recipe.id}: {grade.sound_first_moves} of {grade.first_moves} first moves are sound, "
        f"luck {grade.luck:.1%}, greed {grade.greed:.0%}, found in {time.process_time() - start:.0f} s",
        flush=True,
    )
    return challenge.model_dump_json(exclude_defaults=True) + "\n"
