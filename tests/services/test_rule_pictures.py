"""The pictures in the browser's rules show only what the engine agrees with."""

import json
from pathlib import Path

import pytest

from kittycorner_engine import VARIANTS, Position, Variant, drawing

WEB = Path(__file__).parents[2] / "web/src"
GAMES = json.loads((WEB / "games/rules/rulePictures.json").read_text(encoding="utf-8"))
WORDS = json.loads((WEB / "locales/en/games.json").read_text(encoding="utf-8"))


def pictures_with(*keys: str):
    found = [
        pytest.param(VARIANTS[game["variant"]], picture, id=f"{name} {picture['step']}")
        for name, game in GAMES.items()
        for picture in game["steps"]
        if any(key in picture or picture.get("shows") == key for key in keys)
    ]
    assert found
    return pytest.mark.parametrize(("variant", "picture"), found)


def position_in(variant: Variant, picture: dict) -> Position:
    position = Position.start(variant)
    for piece in picture["pieces"]:
        position = position.place(piece["colour"], piece["cells"].split())
    return position


def shape_of(variant: Variant, cells: str) -> tuple:
    drawn = [cell for cell in drawing(variant).cells if cell.name in cells.split()]
    return tuple((cell.x - drawn[0].x, cell.y - drawn[0].y, cell.kind) for cell in drawn)


def test_every_flat_game_has_pictures_with_words():
    assert set(GAMES) >= {variant.game for variant in VARIANTS.values() if variant.flat}
    steps = {picture["step"] for game in GAMES.values() for picture in game["steps"]}
    assert {f"rules.{step}{part}" for step in steps for part in ("", ".text", ".picture")} <= set(WORDS)


@pytest.mark.parametrize("name", ["duo", "junior", "nexos_2", "gembloq_2", "gembloq_3", "gembloq_2_4", "classic_3"])
def test_a_form_is_shown_its_own_start(name):
    variant = VARIANTS[name]
    start = GAMES.get(name, GAMES[variant.game])["steps"][0]
    assert Position.start(variant).fault(1, start["fits"].split()) is None


@pictures_with("fits")
def test_what_is_shown_to_fit_is_legal(variant, picture):
    assert position_in(variant, picture).fault(1, picture["fits"].split()) is None


@pictures_with("misfit")
def test_what_is_crossed_out_is_refused_for_that_reason(variant, picture):
    misfit = picture["misfit"]
    fault = position_in(variant, picture).fault(1, misfit["cells"].split())
    assert (fault.code, fault.cells) == (misfit["code"], tuple(misfit["faults"].split()))


@pictures_with("dots")
def test_dots_are_where_the_colour_can_grow(variant, picture):
    assert set() < set(picture["dots"].split()) <= set(position_in(variant, picture).touch_points(1))


@pictures_with("blocked")
def test_a_colour_shown_as_stuck_has_no_move(variant, picture):
    assert not position_in(variant, picture).can_move(1)


@pictures_with("winning")
def test_the_crowned_colour_is_ahead(variant, picture):
    own, *others = map(position_in(variant, picture).points, range(1, len(variant.colours) + 1))
    assert own > max(others)


@pictures_with("turning")
def test_a_piece_is_shown_turned_and_then_flipped(variant, picture):
    start, turned, flipped = (shape_of(variant, piece["cells"]) for piece in picture["pieces"])
    ways = next(piece.orientations for piece in variant.pieces if any(way.cells == start for way in piece.orientations))
    after_turn = ways[next(way.turn for way in ways if way.cells == start)]
    assert (turned, flipped) == (after_turn.cells, ways[after_turn.flip].cells)
    assert len({start, turned, flipped}) == 3
