"""The printed rules let a colour begin on any free start, so files, Study, analysis and Play on do too."""

import pytest

from kittycorner.computer.queries import PositionSpec
from kittycorner.domain.room.solo_plan import PERSON, computer
from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.gateway.api.advice.analysis import AnalysisBody, checked
from kittycorner.gateway.api.study.bodies import StudyLine
from kittycorner.gateway.api.study.files import read_file, write_file
from kittycorner.gateway.api.study.positions import view_placements, view_positions
from kittycorner_engine import VARIANTS, Move, Position, board_text
from kittycorner_engine.sgf import GameFileError, read_games, write_game
from tests.services.test_solo_rules import SoloStory

WITH_OWN_STARTS = {name: variant for name, variant in VARIANTS.items() if len(variant.board.starts) > 1}
ON_ORANGES_START = (SetUpPiece(colour=1, cells=("j5",)),)


def on_the_next_colours_starts(variant) -> list[Move]:
    start, count = Position.start(variant), len(variant.colours)
    return [Move(colour, min(start.legal_moves(colour % count + 1))) for colour in range(1, count + 1)]


@pytest.mark.parametrize("variant", WITH_OWN_STARTS.values(), ids=WITH_OWN_STARTS)
def test_a_game_on_other_starts_is_replayed_edited_analysed_and_written_again(variant):
    moves = on_the_next_colours_starts(variant)
    text = write_game(variant, moves)
    positions = read_games(text)[0].main_line()
    assert [position.to_play for position in positions] == [*(move.colour for move in moves), 1]
    assert write_file(read_file(text.encode(), None).game) == text

    pieces = [{"colour": move.colour, "cells": list(move.cells)} for move in moves]
    line = StudyLine(variant=variant.id, steps=[{"move": piece} for piece in pieces])
    assert view_positions(line).positions[-1].to_play == 1
    assert len(checked(AnalysisBody(variant=variant.id, moves=pieces)).moves) == len(moves)
    assert PositionSpec(variant.id, 2, moves=tuple(moves[:1])).position().legal_moves(2) == positions[1].legal_moves(2)


def test_the_colour_whose_start_was_taken_gets_the_one_that_is_left():
    position = read_games("(;GM[Blokus Duo];B[j5])")[0].main_line()[-1]
    assert position.starts(2) == position.touch_points(2) == ("e10",)
    assert "10 . . . . +" in board_text(position)
    assert read_games("(;GM[Blokus Duo]AB[j5])")[0].main_line()[0].touch_points(2) == ("e10",)


def test_an_absent_colours_start_is_free():
    assert read_games("(;GM[Blokus]ABSENT[4];1[a1];2[a20])")[0].main_line()[-1].starts(3) == ("t1",)


@pytest.mark.parametrize("text", ["(;GM[Blokus Duo];B[g7])", "(;GM[Nexos];1[u22];2[t21])"])
def test_a_first_piece_still_needs_a_start_that_nobody_has_begun_on(text):
    with pytest.raises(GameFileError, match="has to cover its start"):
        read_games(text)[0].main_line()


def test_study_offers_every_free_start():
    empty = view_placements(StudyLine(variant="duo", steps=[{}]))
    assert (empty.touch_points, len(empty.handles["1"][0])) == (("j5", "e10"), 2)
    begun = view_placements(StudyLine(variant="classic", steps=[{"move": {"colour": 1, "cells": ["t1"]}}]))
    assert begun.touch_points == ("a1", "a20", "t20")


def test_play_goes_on_from_a_first_piece_on_the_others_start():
    story = SoloStory("duo", computer(1), PERSON, setup=ON_ORANGES_START, first_colour=2)
    story.moves(2)
    orange = story.table.position.moves[1]
    assert (orange.colour, "e10" in orange.cells) == (2, True)
    assert story.replay()


def test_a_game_that_was_set_up_before_starts_were_traded_replays_as_it_did():
    assert not Terms(setup=ON_ORANGES_START).opening("duo", reserve_starts=False).can_move(2)
