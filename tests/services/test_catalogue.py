"""What the browser is told of each game."""

import json
from pathlib import Path

import pytest

from kittycorner.gateway.api.games.routes import list_games
from kittycorner.gateway.api.games.variant_view import view_variant
from kittycorner_engine import VARIANTS

WORDS = json.loads((Path(__file__).parents[2] / "web/src/locales/en/games.json").read_text(encoding="utf-8"))


async def test_every_form_can_be_picked_and_has_a_name_of_its_own():
    forms = await list_games()
    assert len({(form.game, form.players, form.colours, form.board) for form in forms}) == len(VARIANTS)
    assert len({WORDS[f"variant.{form.variant}"] for form in forms}) == len(VARIANTS)
    assert {f"game.{form.game}" for form in forms} <= set(WORDS)
    assert {form.board for form in forms} == {None, "tower", "wall", "steps", "pyramid"}
    assert {(form.game == "3d", form.levels) for form in forms} == {(False, 9), (True, 3)}


@pytest.mark.parametrize(
    ("variant", "terms", "free"),
    [
        ("duo", ("square", 1, "corner", 0, 0), []),
        ("trigon_3", ("triangle", 1, "corner", 0, 0), []),
        ("gembloq_2", ("gem", 4, "corner", 0, 0), []),
        ("nexos", ("line", 1, "line", 0, 0), []),
        ("callisto_2", ("square", 1, "side", 2, 24), ["1"]),
    ],
)
def test_a_variant_says_what_its_tiles_and_its_contact_are(variant, terms, free):
    view = view_variant(VARIANTS[variant])
    assert (view.tile, view.cells_per_tile, view.contact, view.free_pieces_first, len(view.centre)) == terms
    assert [piece.name for piece in view.pieces if piece.free] == free
