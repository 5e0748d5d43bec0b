"""Extracts a position's features: each colour's legal moves, and how good its access is to each cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.intrinsics import bit_length, count_bits, lowest_bit
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables

GRADES = 10
GRADE_BITS = 4

# A colour's influence on a cell is six grades in one integer, or 0 where it can't go. These are their shifts.
# The most important is in the highest bits, so that the greater influence is the greater number.
ROOM = 0  # How many moves would fit over the cell, given contact.
CATCHMENT = 4  # How many cells are reached by way of it.
SAFE_NEARNESS = 8  # How few steps it is from a contact cell that no rival can cover now.
LARGE_COVER = 12  # How many legal moves of the largest pieces cover it.
COVER = 16  # How many legal moves cover it.
NEARNESS = 20  # How few steps it is from any contact cell.
INFLUENCE_BITS = 24

_NEARNESS_BY_STEPS = np.array([9, 8, 7, 6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1], np.uint8)
# Both counts of moves over a cell share one integer, so that one addition keeps them.
_LARGE_SHIFT = 16
_ONE = np.uint64(1)


class Features(NamedTuple):
    # By colour.
    moves: NDArray[np.uint16]
    move_count: NDArray[np.int64]
    moves_by_piece: NDArray[np.int32]
    has_safe_move: NDArray[np.uint8]
    """By piece: whether it can go somewhere that no rival can touch now."""
    cover: NDArray[np.uint32]
    influence: NDArray[np.uint32]
    # Working space, by point.
    contested: NDArray[np.uint8]
    unseen: NDArray[np.uint8]
    # Working space, by place in the queue of a breadth-first walk.
    queue: NDArray[np.uint16]
    came_from: NDArray[np.uint16]
    steps: NDArray[np.uint16]
    behind: NDArray[np.uint16]


def new_features(tables: RuleTables) -> Features:
    colours, points, pieces = len(tables.seat), len(tables.covering), len(tables.value)
    return Features(
        moves=np.zeros((colours, len(tables.piece)), np.uint16),
        move_count=np.zeros(colours, np.int64),
        moves_by_piece=np.zeros((colours, pieces), np.int32),
        has_safe_move=np.zeros((colours, pieces), np.uint8),
        cover=np.zeros((colours, points), np.uint32),
        influence=np.zeros((colours, points), np.uint32),
        contested=np.zeros(points, np.uint8),
        unseen=np.zeros(points, np.uint8),
        queue=np.zeros(points, np.uint16),
        came_from=np.zeros(points, np.uint16),
        steps=np.zeros(points, np.uint16),
        behind=np.zeros(points, np.uint16),
    )


@compiled
def extract_features(tables: RuleTables, state: State, features: Features) -> None:
    features.influence.fill(0)
    for colour in range(len(tables.seat)):
        _list_moves(tables, state, features, colour)
        _count_cover(tables, features, colour)
    for colour in range(len(tables.seat)):
        if features.move_count[colour]:
            _mark_contested(tables, features, colour)
            _find_safe_moves(tables, features, colour)
            _grade_cells(tables, state, features, colour)
            for nearness in (SAFE_NEARNESS, NEARNESS):
                queue_length = _walk(tables, state, features, colour, nearness)
            _grade_catchments(features, colour, queue_length)


@compiled
def _list_moves(tables: RuleTables, state: State, features: Features, colour: int) -> None:
    is_opening = state.placed[colour] < tables.opening_length
    touching = tables.opening_moves[colour] if is_opening else state.touching[colour]
    fitting, moves = state.fitting[colour], features.moves[colour]
    count = 0
    for word in range(len(fitting)):
        legal = fitting[word] & touching[word]
        while legal:
            moves[count] = 64 * word + lowest_bit(legal)
            count += 1
            legal &= legal - _ONE
    features.move_count[colour] = count


@compiled
def _count_cover(tables: RuleTables, features: Features, colour: int) -> None:
    cover, moves_by_piece = features.cover[colour], features.moves_by_piece[colour]
    cover.fill(0)
    moves_by_piece.fill(0)
    for move in features.moves[colour, : features.move_count[colour]]:
        piece = tables.piece[move]
        moves_by_piece[piece] += 1
        tally = 1 + ((tables.size_class[piece] == 5) << _LARGE_SHIFT)
        for index in range(tables.footprint.shape[1]):
            cover[tables.footprint[move, index]] += tally
    cover[-1] = 0


@compiled
def _mark_contested(tables: RuleTables, features: Features, colour: int) -> None:
    contested = features.contested
    contested.fill(0)
    for other in range(len(tables.seat)):
        if tables.seat[other] != tables.seat[colour]:
            cover = features.cover[other]
            for point in range(len(contested)):
                contested[point] |= cover[point] != 0


@compiled
def _find_safe_moves(tables: RuleTables, features: Features, colour: int) -> None:
    has_safe_move = features.has_safe_move[colour]
    has_safe_move.fill(0)
    for move in features.moves[colour, : features.move_count[colour]]:
        piece = tables.piece[move]
        if not has_safe_move[piece]:
            contested = 0
            for point in tables.footprint[move]:
                contested |= features.contested[point]
            has_safe_move[piece] = not contested


@compiled
def _grade_cells(tables: RuleTables, state: State, features: Features, colour: int) -> None:
    fitting = state.fitting[colour]
    for cell in range(tables.cell_count):
        if not state.usable[colour, cell]:
            continue
        covering, room = tables.covering[cell], 0
        for word in range(tables.span[cell, 0], tables.span[cell, 1]):
            room += count_bits(fitting[word] & covering[word])
        large, cover = divmod(features.cover[colour, cell], 1 << _LARGE_SHIFT)
        features.influence[colour, cell] = _grade(room) << ROOM | _grade(cover) << COVER | _grade(large) << LARGE_COVER


@compiled
def _walk(tables: RuleTables, state: State, features: Features, colour: int, shift: int) -> int:
    """Grades nearness, breadth first from the contact cells. Returns the length of the queue."""
    queue, unseen, influence = features.queue, features.unseen, features.influence[colour]
    head, tail = 0, _queue_contacts(tables, state, features, colour, shift == SAFE_NEARNESS)
    contact_count = tail
    while head < tail:
        cell = queue[head]
        steps = 0 if head < contact_count else features.steps[features.came_from[head]] + 1
        features.steps[head] = steps
        influence[cell] |= _NEARNESS_BY_STEPS[min(steps, len(_NEARNESS_BY_STEPS) - 1)] << shift
        # Every neighbour is written and only new ones are kept, since a branch here could not be predicted.
        for neighbour in tables.neighbours[cell]:
            queue[np.uint64(tail)] = neighbour
            features.came_from[np.uint64(tail)] = head
            tail += unseen[neighbour]
            unseen[neighbour] = False
        head += 1
    return tail


@compiled
def _queue_contacts(tables: RuleTables, state: State, features: Features, colour: int, only_safe: bool) -> int:
    for cell in range(tables.cell_count):
        features.unseen[cell] = features.influence[colour, cell] != 0
    count = 0
    for cell in range(tables.cell_count):
        if (
            state.contact[colour, cell]
            and features.cover[colour, cell]
            and not (only_safe and features.contested[cell])
        ):
            features.unseen[cell] = False
            features.queue[count] = cell
            count += 1
    return count


@compiled
def _grade_catchments(features: Features, colour: int, length: int) -> None:
    behind = features.behind
    behind.fill(1)
    for place in range(length - 1, -1, -1):
        features.influence[colour, features.queue[place]] |= _grade(behind[place]) << CATCHMENT
        if features.steps[place]:
            behind[features.came_from[place]] += behind[place]


@inlined
def _grade(count: int) -> int:
    return min(bit_length(count), GRADES - 1)


@inlined
def grade_at(grades: int, shift: int) -> int:
    return grades >> shift & (1 << GRADE_BITS) - 1
