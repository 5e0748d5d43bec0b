"""Where each weight is. All are rows of one matrix, whose length says how many layers it has."""

from itertools import accumulate

from kittycorner_engine.search.kernel.compiling import inlined
from kittycorner_engine.search.kernel.encoding import INPUTS, MOBILITIES, RELATIONS
from kittycorner_engine.search.kernel.features import GRADES
from kittycorner_engine.search.kernel.intrinsics import WIDTH, Matrix, Vector, load, repeat
from kittycorner_engine.search.kernel.state import State

PHASES = 12
_MOST_PIECES = 24
_MOST_COLOURS = 4
_SIZE_CLASSES = 6

_SECTIONS = [
    INPUTS * GRADES,
    *[PHASES, _MOST_COLOURS, _MOST_PIECES, _MOST_PIECES],
    *[WIDTH, WIDTH, PHASES, _MOST_COLOURS, _MOST_PIECES * 2, _SIZE_CLASSES * MOBILITIES, 1, 1],
    *[WIDTH, _MOST_PIECES // 4, _SIZE_CLASSES * PHASES // 4, _SIZE_CLASSES * MOBILITIES // 4 + 1, 1],
    1,
]
SECTION_STARTS = list(accumulate(_SECTIONS, initial=0))
(
    SITE_BY_INPUT,
    SITE_BY_PHASE,
    SITE_BY_WAIT,
    SITE_BY_PIECE,
    SITE_BY_RIVAL_PIECE,
    HEAD_FROM_POOL,
    HEAD_FROM_PEAK,
    HEAD_BY_PHASE,
    HEAD_BY_WAIT,
    HEAD_BY_PIECE,
    HEAD_BY_MOBILITY,
    POINTS_FROM_HEAD,
    POINTS_FROM_POOL,
    ROLES_FROM_SITE,
    MOVE_BY_PIECE,
    MOVE_BY_PHASE,
    MOVE_BY_MOBILITY,
    LOGIT_FROM_MOVE,
    OWNERSHIP_FROM_SITE,
    LAYERS,
) = SECTION_STARTS

# Within a layer.
MESSAGE_FROM_SITE, BIAS, FROM_OWN_MESSAGE, FROM_UPSTREAM, FROM_DOWNSTREAM, FROM_RELATION, LAYER_ROWS = accumulate(
    [WIDTH, 1, 1, 1, 1, RELATIONS], initial=0
)


def square_matrices(weights: Matrix) -> list[int]:
    """The first row of each section that maps one row to another."""
    return [HEAD_FROM_POOL, HEAD_FROM_PEAK, ROLES_FROM_SITE, *range(LAYERS, len(weights), LAYER_ROWS)]


@inlined
def depth_of(weights: Matrix) -> int:
    return (len(weights) - LAYERS) // LAYER_ROWS


@inlined
def phase_of(state: State, colour: int) -> int:
    phase: int = min(state.placed[colour] // 2, PHASES - 1)
    return phase


@inlined
def multiply(weights: Matrix, section: int, rows: Matrix, index: int) -> Vector:
    """One of the rows, times a square section. There are two sums, so that the processor works on both at once."""
    row = rows[index]
    even, odd = load(weights, section) * repeat(row[0]), load(weights, section + 1) * repeat(row[1])
    for lane in range(2, WIDTH, 2):
        even = even + load(weights, section + lane) * repeat(row[lane])
        odd = odd + load(weights, section + lane + 1) * repeat(row[lane + 1])
    return even + odd
