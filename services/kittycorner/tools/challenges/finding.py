"""From a recipe to its challenge, proved and graded."""

from kittycorner.domain.challenges import challenges
from kittycorner.domain.challenges.challenge import Challenge
from kittycorner.domain.challenges.solver import Solver
from kittycorner.tools.challenges.endings import find_ending
from kittycorner.tools.challenges.grading import grade
from kittycorner.tools.challenges.marked import find_marked
from kittycorner.tools.challenges.recipes import Recipe


def find(recipe: Recipe) -> Challenge | None:
    if recipe.is_marked:
        return find_marked(recipe)
    return _proved_again(recipe) if recipe.goal in ("place_all", "single_last") else find_ending(recipe)


def _proved_again(recipe: Recipe) -> Challenge | None:
    """No simple player ever places all its pieces, so these positions aren't searched for. The collection has them."""
    if (kept := challenges().get(recipe.id)) is None:
        return None
    solver = Solver(kept)
    if not solver.forces(kept.opening):
        return None
    return recipe.challenge_of(kept, grade(kept, kept.opening, solver))
