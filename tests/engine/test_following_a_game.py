"""Moves that are worked out from the position before are those that a fresh look finds."""

import pickle
from random import Random

import pytest

from kittycorner_engine import VARIANTS, Handles, Position, anchors


def afresh(position):
    """A pickled position leaves behind what it has worked out."""
    return pickle.loads(pickle.dumps(position))


@pytest.mark.parametrize("name", ["classic", "junior", "trigon_2", "nexos_2", "gembloq_2", "callisto_2", "3d_wall_3"])
def test_handles_that_follow_a_colour_are_always_its_legal_ones(name):
    variant, rng = VARIANTS[name], Random(1)
    followed = {colour: Handles(variant) for colour in range(1, len(variant.colours) + 1)}
    shown, positions = {}, [Position.start(variant, reserve_starts=True)]
    while (position := positions[-1]).to_play:
        fresh = afresh(position)
        for colour, handles in followed.items():
            if rng.random() < 0.2:
                continue
            may_have_changed = handles.update(position.move_set(colour))
            due = fresh.legal_handles(colour), fresh.touch_points(colour)
            assert (handles.by_piece(), position.touch_points(colour)) == due
            assert position.legal_moves(colour) == fresh.legal_moves(colour)
            assert may_have_changed or shown[colour] == due
            shown[colour] = due
        if len(positions) > 1 and rng.random() < 0.1:
            positions.pop()
        else:
            positions.append(position.play(position.to_play, rng.choice(position.legal_moves(position.to_play))))


def test_a_move_far_away_changes_nothing():
    position, handles = Position.start(VARIANTS["classic"]).play(1, ["a20"]), Handles(VARIANTS["classic"])
    assert handles.update(position.move_set(1))
    assert not handles.update(position.play(2, ["t20"]).move_set(1))


def test_sifted_windows_are_forgotten_once_there_are_too_many(monkeypatch):
    monkeypatch.setattr(anchors, "_MOST_WINDOWS", 20)
    position, rng = Position.start(VARIANTS["nexos_2"]), Random(2)
    while colour := position.to_play:
        moves = position.legal_moves(colour)
        assert afresh(position).legal_moves(colour) == moves
        position = position.play(colour, rng.choice(moves))
    (tables,) = position.layout.placements.anchor_tables.values()
    assert 0 < sum(len(fan.fitting) for table in tables for fans in table.fans.values() for fan in fans) <= 20
