"""Every game, and which form of each suits a table."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.boards import gem_board, hexagon_board, line_board, octagon_board, square_board
from kittycorner_engine.geometry.cube_board import pyramid, steps, tower, wall
from kittycorner_engine.piece_sets import (
    CALLISTO_PIECES,
    GEMS,
    JUNIOR_PIECES,
    LINES,
    POLYCUBES,
    POLYIAMONDS,
    POLYOMINOES,
)
from kittycorner_engine.rules.contact import CornersOnly, LinesMeet, SidesTouch
from kittycorner_engine.rules.scoring import Scoring
from kittycorner_engine.rules.stacking import FacesTouch, SeenFromAbove
from kittycorner_engine.variant import Variant

_FOUR_COLOURS = ("blue", "yellow", "red", "green")
_FOUR_SEATS = ((1,), (2,), (3,), (4,))


def _two_colours_each(game: Variant, id: str, file_name: str) -> Variant:
    return replace(game, id=id, file_name=file_name, colours_by_seat=((1, 3), (2, 4)))


def _for_two(game: Variant, id: str, file_name: str, board: Board) -> Variant:
    return replace(
        game, id=id, file_name=file_name, board=board, colours=("blue", "green"), colours_by_seat=_FOUR_SEATS[:2]
    )


def _for_three(game: Variant, id: str, file_name: str, board: Board) -> Variant:
    return replace(
        game, id=id, file_name=file_name, board=board, colours=_FOUR_COLOURS[:3], colours_by_seat=_FOUR_SEATS[:3]
    )


def _in_3d(name: str, for_two: Board, for_three: Board, for_four: Board) -> tuple[Variant, ...]:
    id, title = f"3d_{name}", f"Blokus 3D {name.title()}"
    game = Variant(
        f"{id}_4", "3d", title, for_four, POLYCUBES, FacesTouch(), SeenFromAbove(), _FOUR_COLOURS, _FOUR_SEATS
    )
    game = replace(game, board_name=name)
    return (
        _for_two(game, f"{id}_2", f"{title} Two-Player", for_two),
        _for_three(game, f"{id}_3", f"{title} Three-Player", for_three),
        game,
    )


CLASSIC = Variant(
    id="classic",
    game="classic",
    file_name="Blokus",
    board=square_board(20, starts="a20 / t20 / t1 / a1"),
    pieces=POLYOMINOES,
    contact=CornersOnly(),
    scoring=Scoring(all_placed=15, smallest_last=5),
    colours=_FOUR_COLOURS,
    colours_by_seat=_FOUR_SEATS,
)
DUO = replace(_for_two(CLASSIC, "duo", "Blokus Duo", square_board(14, "e10 / j5")), colours=("purple", "orange"))
JUNIOR = replace(
    DUO,
    id="junior",
    game="junior",
    file_name="Blokus Junior",
    pieces=JUNIOR_PIECES,
    scoring=Scoring(),
    colours=("green", "orange"),
)
TRIGON = replace(
    CLASSIC,
    id="trigon",
    game="trigon",
    file_name="Blokus Trigon",
    board=hexagon_board(9, starts="r15 r4 j12 j7 z12 z7"),
    pieces=POLYIAMONDS,
)
NEXOS = replace(
    CLASSIC,
    id="nexos",
    game="nexos",
    file_name="Nexos",
    board=line_board(12, starts="e22 d21 f21 e20 / u22 t21 v21 u20 / u6 t5 v5 u4 / e6 d5 f5 e4"),
    pieces=LINES,
    contact=LinesMeet(),
    scoring=Scoring(all_placed=10),
)
GEMBLOQ = replace(
    CLASSIC,
    id="gembloq",
    game="gembloq",
    file_name="GembloQ",
    board=gem_board(28, indent=1, starts="b27-c27 b28-c28 / bb27-bc27 bb28-bc28 / bb1-bc1 bb2-bc2 / b1-c1 b2-c2"),
    pieces=GEMS,
    contact=CornersOnly(whole_start=True),
    scoring=Scoring(per_cell=0.25),
)
CALLISTO = replace(
    CLASSIC,
    id="callisto",
    game="callisto",
    file_name="Callisto",
    board=octagon_board(20, indent=7),
    pieces=CALLISTO_PIECES,
    contact=SidesTouch(),
    scoring=Scoring(singles_count=False, later_seat_wins_ties=True),
)

_GEM_BOARD_FOR_TWO = gem_board(22, indent=13, starts="n21-o21 n22-o22 / ad1-ae1 ad2-ae2")
_GEM_BOARD_FOR_THREE = gem_board(26, indent=13, starts="z1-aa1 z2-aa2 / b19-c19 b20-c20 / ax19-ay19 ax20-ay20")

_ALL = (
    CLASSIC,
    _two_colours_each(CLASSIC, "classic_2", "Blokus Two-Player"),
    replace(CLASSIC, id="classic_3", file_name="Blokus Three-Player", colours_by_seat=_FOUR_SEATS[:3]),
    replace(_for_three(CLASSIC, "classic_three_colours", "Blokus", CLASSIC.board), absent_colours=(4,)),
    DUO,
    JUNIOR,
    TRIGON,
    _two_colours_each(TRIGON, "trigon_2", "Blokus Trigon Two-Player"),
    _for_three(TRIGON, "trigon_3", "Blokus Trigon Three-Player", hexagon_board(8, "p14 p3 h11 h6 x11 x6")),
    NEXOS,
    _two_colours_each(NEXOS, "nexos_2", "Nexos Two-Player"),
    GEMBLOQ,
    _for_two(GEMBLOQ, "gembloq_2", "GembloQ Two-Player", _GEM_BOARD_FOR_TWO),
    _two_colours_each(GEMBLOQ, "gembloq_2_4", "GembloQ Two-Player Four-Color"),
    _for_three(GEMBLOQ, "gembloq_3", "GembloQ Three-Player", _GEM_BOARD_FOR_THREE),
    CALLISTO,
    _for_two(CALLISTO, "callisto_2", "Callisto Two-Player", octagon_board(16, indent=7)),
    _two_colours_each(CALLISTO, "callisto_2_4", "Callisto Two-Player Four-Color"),
    _for_three(CALLISTO, "callisto_3", "Callisto Three-Player", octagon_board(20, indent=9)),
    *_in_3d("tower", tower(4), tower(6), tower(8)),
    *_in_3d("wall", wall(2), wall(3), wall(4)),
    *_in_3d("steps", steps(4), steps(5), steps(8)),
    *_in_3d("pyramid", pyramid(), pyramid(), pyramid()),
)
VARIANTS: Mapping[str, Variant] = MappingProxyType({variant.id: variant for variant in _ALL})

_FORMS = {
    "classic": {2: "duo", 3: "classic_three_colours", 4: "classic"},
    "junior": {2: "junior"},
    "trigon": {2: "trigon_2", 3: "trigon_3", 4: "trigon"},
    "nexos": {2: "nexos_2", 4: "nexos"},
    "gembloq": {2: "gembloq_2", 3: "gembloq_3", 4: "gembloq"},
    "callisto": {2: "callisto_2", 3: "callisto_3", 4: "callisto"},
}
_TWO_COLOURS_EACH = {"classic": "classic_2", "gembloq": "gembloq_2_4", "callisto": "callisto_2_4"}
_SHARED_COLOUR = {"classic": "classic_3"}


def variant_for(
    game: str, players: int, *, two_colours_each: bool = False, shared_colour: bool = False, board: str = "tower"
) -> Variant | None:
    """The form of a game for a table of this size, or None if it has none. An option that doesn't apply is ignored."""
    forms = _FORMS.get(game, {}).copy()
    if two_colours_each and game in _TWO_COLOURS_EACH:
        forms[2] = _TWO_COLOURS_EACH[game]
    if shared_colour and game in _SHARED_COLOUR:
        forms[3] = _SHARED_COLOUR[game]
    return VARIANTS.get(f"3d_{board}_{players}" if game == "3d" else forms.get(players, ""))
