import subprocess
import sys

import pytest

from kittycorner_engine import VARIANTS, Position, variant_for


@pytest.mark.parametrize(
    ("variant_id", "cells", "placements", "pieces", "piece_cells"),
    [
        ("classic", 400, 30433, 21, 89),
        ("duo", 196, 13729, 21, 89),
        ("junior", 196, 7217, 24, 88),
        ("trigon", 486, 32131, 22, 110),
        ("trigon_3", 384, 24859, 22, 110),
        ("nexos", 312, 15157, 24, 84),
        ("gembloq", 1564, 31254, 21, 330),
        ("gembloq_3", 1156, 23518, 21, 330),
        ("gembloq_2", 772, 15018, 21, 330),
        ("callisto", 288, 9433, 21, 71),
        ("callisto_3", 220, 6885, 21, 71),
        ("callisto_2", 144, 4265, 21, 71),
    ],
)
def test_counts_of_cells_placements_and_pieces(variant_id, cells, placements, pieces, piece_cells):
    variant = VARIANTS[variant_id]
    position = Position.start(variant)
    assert len(variant.board.cells) == cells
    assert (
        len({cells for stamp in position.layout.placements.stamps for cells in stamp.placements.values()}) == placements
    )
    assert len(position.pieces_left(1)) == pieces
    assert sum(piece.size * piece.count for piece in variant.pieces) == piece_cells


@pytest.mark.parametrize(
    ("game", "forms"),
    [
        ("classic", ["duo", "classic_three_colours", "classic"]),
        ("junior", ["junior", None, None]),
        ("trigon", ["trigon_2", "trigon_3", "trigon"]),
        ("nexos", ["nexos_2", None, "nexos"]),
        ("gembloq", ["gembloq_2", "gembloq_3", "gembloq"]),
        ("callisto", ["callisto_2", "callisto_3", "callisto"]),
        ("3d", ["3d_tower_2", "3d_tower_3", "3d_tower_4"]),
        ("chess", [None, None, None]),
    ],
)
def test_a_tables_size_picks_its_variant(game, forms):
    for players, form in enumerate([None, *forms, None], 1):
        variant = variant_for(game, players)
        assert variant is VARIANTS.get(form)
        assert variant is None or len(variant.colours_by_seat) == players
        assert variant is None or variant.game == game


def test_options_pick_another_form_only_where_they_apply():
    def forms(players, *games):
        options = {"two_colours_each": True, "shared_colour": True, "board": "wall"}
        return " ".join(variant_for(game, players, **options).id for game in games)

    assert forms(2, "classic", "gembloq", "callisto") == "classic_2 gembloq_2_4 callisto_2_4"
    assert forms(2, "junior", "trigon", "3d") == "junior trigon_2 3d_wall_2"
    assert forms(3, "classic", "gembloq") + " " + forms(4, "classic") == "classic_3 gembloq_3 classic"
    assert variant_for("3d", 2, board="moat") is None


@pytest.mark.parametrize(
    ("variant_id", "printed"),
    [
        ("duo", -89),
        ("junior", -88),
        ("trigon", -110),
        ("nexos", -84),
        ("gembloq", -82.5),
        ("callisto", -68),
        ("3d_wall_2", -11),
    ],
)
def test_the_printed_score_counts_down_for_a_full_hand(variant_id, printed):
    assert Position.start(VARIANTS[variant_id]).printed_points(1) == printed


def test_ties_share_a_place_except_in_callisto():
    assert VARIANTS["classic"].places([60, 70, 70, 50]) == [2, 1, 1, 3]
    assert VARIANTS["callisto"].places([60, 70, 70, 50]) == [3, 2, 1, 4]


def test_a_table_of_three_leaves_out_the_bottom_left_corner():
    variant = VARIANTS["classic_three_colours"]
    assert [variant.starts(colour) for colour in (1, 2, 3)] == [("a20",), ("t20",), ("t1",)]
    with pytest.raises(ValueError, match="no colour 4"):
        variant.starts(4)


def test_the_rules_and_the_greedy_player_need_only_the_standard_library():
    program = """
import sys
before = set(sys.modules)
import kittycorner_engine.search.greedy
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["kittycorner_engine"]
