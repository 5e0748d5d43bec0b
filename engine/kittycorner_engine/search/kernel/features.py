"""Extracts a position's features: each colour's legal moves, and how good its access is to each cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.intrinsics import bit_length, count_bits, lowest_bit
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables

GRADES = 10

# A colour's access to a cell is graded in each of these ways. The first four are counted move by move.
COVER = 0  # How many legal moves cover it.
LARGE_COVER = 1  # How many of those are of the largest pieces.
SAFE_COVER = 2  # How many of those lie where no rival can play now.
OPENINGS = 3  # How many legal moves would make it a contact cell.
SECOND_COVER = 4  # How many moves would cover it from those contact cells.
ROOM = 5  # How many moves would fit over it, given contact.
NEARNESS = 6  # How few steps it is from any contact cell.
SAFE_NEARNESS = 7  # How few steps it is from a contact cell that no rival can cover now.
CATCHMENT = 8  # How many cells are reached by way of it.
FIELDS = 9

_NEARNESS_BY_STEPS = np.array([9, 8, 7, 6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1], np.uint8)
_TALLY_BITS = 16
_ONE = np.uint64(1)


class Features(NamedTuple):
    # By colour.
    moves: NDArray[np.uint16]
    move_count: NDArray[np.int64]
    moves_by_piece: NDArray[np.int32]
    has_safe_move: NDArray[np.uint8]
    """By piece: whether it can go somewhere that no rival can touch now."""
    tallies: NDArray[np.int64]
    """By point: the first four fields' counts in one integer, so that one addition keeps two of them."""
    grades: NDArray[np.uint8]
    """By point and field."""
    reachable: NDArray[np.uint8]
    """By point: false if the colour will never cover it, however the game goes."""
    came_from: NDArray[np.uint16]
    """By point: the one before it on a shortest route from a contact cell, or nowhere."""
    nearest_first: NDArray[np.uint16]
    """The points that have such a route, as a breadth-first walk finds them."""
    route_count: NDArray[np.int64]
    # Working space: a set of moves, and flags by point.
    second_moves: NDArray[np.uint64]
    contested: NDArray[np.uint8]
    unseen: NDArray[np.uint8]
    # Working space, by place in `nearest_first`.
    parent: NDArray[np.uint16]
    steps: NDArray[np.uint16]
    behind: NDArray[np.uint16]


def new_features(tables: RuleTables) -> Features:
    colours, (points, words), pieces = len(tables.seat), tables.covering.shape, len(tables.value)
    return Features(
        moves=np.zeros((colours, len(tables.piece)), np.uint16),
        move_count=np.zeros(colours, np.int64),
        moves_by_piece=np.zeros((colours, pieces), np.int32),
        has_safe_move=np.zeros((colours, pieces), np.uint8),
        tallies=np.zeros((colours, points), np.int64),
        grades=np.zeros((colours, points, FIELDS), np.uint8),
        reachable=np.zeros((colours, points), np.uint8),
        came_from=np.zeros((colours, points), np.uint16),
        nearest_first=np.zeros((colours, points), np.uint16),
        route_count=np.zeros(colours, np.int64),
        second_moves=np.zeros(words, np.uint64),
        contested=np.zeros(points, np.uint8),
        unseen=np.zeros(points, np.uint8),
        parent=np.zeros(points, np.uint16),
        steps=np.zeros(points, np.uint16),
        behind=np.zeros(points, np.uint16),
    )


@compiled
def extract_features(tables: RuleTables, state: State, features: Features) -> None:
    features.grades.fill(0)
    features.reachable.fill(0)
    features.route_count.fill(0)
    for colour in range(len(tables.seat)):
        _list_moves(tables, state, features, colour)
        _tally_cover(tables, features, colour)
    for colour in range(len(tables.seat)):
        if features.move_count[colour]:
            _mark_contested(tables, features, colour)
            _tally_safety_and_openings(tables, features, colour)
            _find_second_moves(tables, state, features, colour)
            _grade_cells(tables, state, features, colour)
            for nearness in (SAFE_NEARNESS, NEARNESS):
                features.route_count[colour] = _walk(tables, state, features, colour, nearness)
            _trace_routes(features, colour)
            _mark_reachable(tables, state, features, colour)


@compiled
def _list_moves(tables: RuleTables, state: State, features: Features, colour: int) -> None:
    is_opening = state.placed[colour] < tables.opening_length
    touching = tables.opening_moves[colour] if is_opening else state.touching[colour]
    fitting, moves = state.fitting[colour], features.moves[colour]
    count = 0
    for word in range(len(fitting)):
        legal = fitting[word] & touching[word]
        while legal:
            moves[np.uint64(count)] = 64 * word + lowest_bit(legal)
            count += 1
            legal &= legal - _ONE
    features.move_count[colour] = count


@compiled
def _tally_cover(tables: RuleTables, features: Features, colour: int) -> None:
    tallies, moves_by_piece = features.tallies[colour], features.moves_by_piece[colour]
    tallies.fill(0)
    moves_by_piece.fill(0)
    for move in features.moves[colour, : features.move_count[colour]]:
        piece = tables.piece[move]
        moves_by_piece[piece] += 1
        amount = _one(COVER) + (tables.size_class[piece] == 5) * _one(LARGE_COVER)
        _tally(tallies, tables.footprint, move, amount)


@compiled
def _mark_contested(tables: RuleTables, features: Features, colour: int) -> None:
    contested = features.contested
    contested.fill(0)
    for rival in tables.others[colour, : tables.rival_count]:
        tallies = features.tallies[rival]
        for point in range(len(contested) - 1):
            contested[point] |= _count(tallies[point], COVER) != 0


@compiled
def _tally_safety_and_openings(tables: RuleTables, features: Features, colour: int) -> None:
    tallies, has_safe_move = features.tallies[colour], features.has_safe_move[colour]
    has_safe_move.fill(0)
    for move in features.moves[colour, : features.move_count[colour]]:
        _tally(tallies, tables.contacts, move, _one(OPENINGS))
        contested = 0
        for index in range(tables.footprint.shape[1]):
            contested |= features.contested[tables.footprint[move, index]]
        if not contested:
            has_safe_move[tables.piece[move]] = True
            _tally(tallies, tables.footprint, move, _one(SAFE_COVER))


@compiled
def _find_second_moves(tables: RuleTables, state: State, features: Features, colour: int) -> None:
    second_moves = features.second_moves
    second_moves.fill(0)
    for cell in range(tables.cell_count):
        if state.usable[colour, cell] and _count(features.tallies[colour, cell], OPENINGS):
            covering = tables.covering[cell]
            for word in range(tables.span[cell, 0], tables.span[cell, 1]):
                second_moves[word] |= covering[word]


@compiled
def _grade_cells(tables: RuleTables, state: State, features: Features, colour: int) -> None:
    fitting, second_moves, grades = state.fitting[colour], features.second_moves, features.grades[colour]
    for cell in range(tables.cell_count):
        if not state.usable[colour, cell]:
            continue
        covering, room, second_cover = tables.covering[cell], 0, 0
        for word in range(tables.span[cell, 0], tables.span[cell, 1]):
            over = fitting[word] & covering[word]
            room += count_bits(over)
            second_cover += count_bits(over & second_moves[word])
        if room:
            grades[cell, ROOM], grades[cell, SECOND_COVER] = _grade(room), _grade(second_cover)
            for field in range(OPENINGS + 1):
                grades[cell, field] = _grade(_count(features.tallies[colour, cell], field))


@compiled
def _walk(tables: RuleTables, state: State, features: Features, colour: int, field: int) -> int:
    """Grades nearness, breadth first from the contact cells. Returns the length of the queue."""
    queue, unseen, grades = features.nearest_first[colour], features.unseen, features.grades[colour]
    head, tail = 0, _queue_contacts(tables, state, features, colour, field == SAFE_NEARNESS)
    contact_count = tail
    while head < tail:
        cell = queue[head]
        steps = 0 if head < contact_count else features.steps[features.parent[head]] + 1
        features.steps[head] = steps
        grades[cell, field] = _NEARNESS_BY_STEPS[min(steps, len(_NEARNESS_BY_STEPS) - 1)]
        # Every neighbour is written and only new ones are kept, since a branch here could not be predicted.
        for neighbour in tables.neighbours[cell]:
            queue[np.uint64(tail)] = neighbour
            features.parent[np.uint64(tail)] = head
            tail += unseen[neighbour]
            unseen[neighbour] = False
        head += 1
    return tail


@compiled
def _queue_contacts(tables: RuleTables, state: State, features: Features, colour: int, only_safe: bool) -> int:
    grades, count = features.grades[colour], 0
    for cell in range(tables.cell_count):
        features.unseen[cell] = grades[cell, ROOM] != 0
        if state.contact[colour, cell] and grades[cell, COVER] and not (only_safe and features.contested[cell]):
            features.unseen[cell] = False
            features.nearest_first[colour, count] = cell
            count += 1
    return count


@compiled
def _trace_routes(features: Features, colour: int) -> None:
    queue, came_from, behind = features.nearest_first[colour], features.came_from[colour], features.behind
    behind.fill(1)
    came_from.fill(len(came_from) - 1)
    for place in range(features.route_count[colour] - 1, -1, -1):
        features.grades[colour, queue[place], CATCHMENT] = _grade(behind[place])
        if features.steps[place]:
            behind[features.parent[place]] += behind[place]
            came_from[queue[place]] = queue[features.parent[place]]


@compiled
def _mark_reachable(tables: RuleTables, state: State, features: Features, colour: int) -> None:
    """The walk finds every cell that can be reached, unless some piece needs no contact."""
    grades, reachable, telling_field = features.grades[colour], features.reachable[colour], NEARNESS
    for cell in range(tables.cell_count):
        if features.unseen[cell] and grades[cell, COVER]:
            telling_field = ROOM
    for cell in range(tables.cell_count):
        reachable[cell] = grades[cell, telling_field] != 0
        grades[cell, ROOM] *= reachable[cell]
    for point in range(tables.cell_count, len(reachable)):
        reachable[point] = state.usable[colour, point]


@inlined
def _tally(tallies: NDArray[np.int64], points_by_move: NDArray[np.uint16], move: int, amount: int) -> None:
    for index in range(points_by_move.shape[1]):
        tallies[points_by_move[move, index]] += amount


@inlined
def _one(field: int) -> int:
    return 1 << field * _TALLY_BITS


@inlined
def _count(tally: int, field: int) -> int:
    return tally >> field * _TALLY_BITS & (1 << _TALLY_BITS) - 1


@inlined
def _grade(count: int) -> int:
    return min(bit_length(count), GRADES - 1)
