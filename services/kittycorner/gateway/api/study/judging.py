"""Replays a whole tree, visiting each node once."""

from kittycorner.gateway.api.study.bodies import LONGEST_LINE, MOST_NODES
from kittycorner_engine import IllegalMove, Position
from kittycorner_engine.sgf import Game, GameFileError, Node, notation
from kittycorner_engine.sgf.errors import MAX_SETUPS


def judge_tree(game: Game) -> None:
    """Raises GameFileError for the first illegal move in any variation, or for a game too large to edit."""
    nodes = list(game.root.walk())
    if len(nodes) > MOST_NODES:
        raise GameFileError("over_limit", f"the game has too many nodes to edit: the limit is {MOST_NODES:,}")
    check_set_ups(nodes)
    path: list[Node] = []
    pending = [(game.root, 0, Position.start(game.variant))]
    while pending:
        node, depth, before = pending.pop()
        if depth == LONGEST_LINE:
            reason = f"the game is too deep to edit: the limit is {LONGEST_LINE:,} nodes in a row"
            raise GameFileError("over_limit", reason)
        path[depth:] = [node]
        try:
            position = position_after(game, before, node)
        except IllegalMove as illegal:
            # The reader's own replay names the move and its line.
            game.replay(path)
            raise GameFileError(illegal.fault.code, str(illegal), node.line) from None
        pending.extend((child, depth + 1, position) for child in reversed(node.children))


def check_set_ups(nodes: list[Node]) -> None:
    if sum(map(_sets_up, nodes)) > MAX_SETUPS:
        raise GameFileError("over_limit", f"the game has too many set-up nodes: the limit is {MAX_SETUPS}")


def position_after(game: Game, before: Position, node: Node) -> Position:
    """Raises IllegalMove for the node's move, and GameFileError for its set-up."""
    position = before
    if _sets_up(node):
        set_up = {name: values for name, values in node.properties.items() if name in notation.SETUP_PROPERTIES}
        position = game.replay([_as_set_up(before), Node(set_up, line=node.line)])[-1]
    if colour := notation.colour_marked(game.variant, node.value("PL") or ""):
        position = position.with_turn(colour)
    move = game.move_in(node)
    return position.trade_start(move.colour, move.cells).play(move.colour, move.cells) if move else position


def _sets_up(node: Node) -> bool:
    return not notation.SETUP_PROPERTIES.isdisjoint(node.properties)


def _as_set_up(position: Position) -> Node:
    node = Node()
    for piece in position.moves:
        name = "A" + notation.colour_mark(position.variant, piece.colour)
        node.properties.setdefault(name, []).append(",".join(piece.cells))
    return node
