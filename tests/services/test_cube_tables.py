"""Blokus 3D at the same tables, and in the same logs, as the flat games."""

import json
from random import Random

import pytest

from kittycorner.cli.replay_sources import read_replay
from kittycorner.computer.query_builders import turn_query
from kittycorner.domain.room.solo_plan import PERSON, computer
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.domain.table.commands import UndoMove
from kittycorner.gateway.api.games.variants import read_variant
from kittycorner.gateway.api.tables.game_file import game_file
from kittycorner_engine import VARIANTS
from kittycorner_engine.sgf import read_games
from tests.engine.games import random_position
from tests.services.story import Story
from tests.services.test_solo_rules import SoloStory


def test_placements_index_the_cubes_that_the_browser_is_sent():
    view, position = read_variant("3d_steps_3"), random_position(VARIANTS["3d_steps_3"], seed=1, length=7)
    names = {(x, y, z): name for name, x, y, z in view.cells}
    pieces = {piece.name: piece for piece in view.pieces}
    moves = [
        tuple(names[x + dx, y + dy, z + dz] for dx, dy, dz in orientation.cubes)
        for name, by_orientation in position.legal_handles(2).items()
        for orientation, handles in zip(pieces[name].orientations, by_orientation, strict=True)
        for _, x, y, z in (view.cells[handle] for handle in handles)
    ]
    assert sorted(moves) == sorted(position.legal_moves(2)) != []


def test_after_a_missed_first_turn_the_next_colour_begins_anywhere():
    story = Story(children=3, game="3d", board="wall")
    story.run_out()
    assert (story.table.colour, len(story.table.position.touch_points(2))) == (2, 39)
    assert story.move() == ["piece_placed", "turn_started"]


def test_a_stuck_colour_is_out_until_its_turn_is_undone():
    story, rng = Story(children=4, game="3d", board="tower"), Random(0)
    while not story.table.history.stuck:
        story.move(choice=rng.randrange(1000))
    stuck = story.table.history.stuck
    story.move()
    assert stuck <= story.table.position.out
    for _ in range(2):
        story.tell(UndoMove, turn=story.table.turn)
    assert (story.table.history.stuck, story.table.position.out) == (set(), set())


def test_after_missed_turns_the_table_and_its_file_agree_on_who_is_out():
    story, rng = Story(children=4, game="3d", board="tower", mark_away=False), Random(14)
    came_back = set()
    while not story.table.finished:
        if rng.random() < 0.5:
            story.run_out()
            continue
        stuck = story.table.history.stuck
        story.move(choice=rng.randrange(1000))
        came_back |= stuck - story.table.history.stuck
        assert not any(map(story.table.position.can_move, story.table.history.stuck))
    (game,) = read_games(game_file(story.table, {}))
    assert (game.main_line()[-1].out, bool(came_back)) == (story.table.position.out, True)


@pytest.mark.parametrize("seed", [4, 8])
def test_from_a_set_up_the_table_its_file_and_the_computer_agree_on_who_is_out(seed):
    moves = random_position(VARIANTS["3d_tower_4"], seed=seed, length=100).moves
    cut = len(moves) - Random(seed).randrange(2, 9)
    setup = [SetUpPiece(colour=move.colour, cells=move.cells) for move in moves[:cut]]
    story = SoloStory("3d_tower_4", *[PERSON] * 4, setup=setup, first_colour=moves[cut].colour)
    while not story.table.finished:
        assert turn_query(story.table).spec.position().out == story.table.position.out
        story.moves(1)
    story.replay()
    end = read_games(game_file(story.table, {}))[0].main_line()[-1]
    assert (end.finished, end.out) == (True, story.table.position.out)


def test_a_log_that_begins_from_a_set_up_replays_move_by_move(tmp_path):
    setup = [SetUpPiece(colour=2, cells=("a1.1", "b1.1"))]
    story = SoloStory("3d_tower_2", PERSON, computer(1), setup=setup)
    story.moves(2)
    commits = enumerate(map(json.loads, story.logs[story.table.id]), start=1)
    lines = [{"kind": "table", "log": story.table.id, "version": at, "commit": commit} for at, commit in commits]
    (tmp_path / "log.jsonl").write_text("\n".join(map(json.dumps, lines)))
    replay = read_replay(str(tmp_path / "log.jsonl"), None, None)
    assert ([len(position.moves) for position in replay.positions], len(replay.moves)) == ([1, 2, 3], 2)
