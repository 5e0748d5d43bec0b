"""Turns a file's nodes into the editor's, and back."""

from kittycorner.domain.shared.given_game import variant_named
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.study.bodies import StudyGame, StudyNode, StudyPiece, StudyStep
from kittycorner_engine import Variant
from kittycorner_engine.sgf import Game, Node, notation

_STEP_PROPERTIES = notation.MOVE_PROPERTIES | notation.SETUP_PROPERTIES | {"PL"}


def flattened(game: Game) -> StudyGame:
    nodes: list[StudyNode] = []
    parents: dict[int, int] = {}
    for index, node in enumerate(game.root.walk()):
        parents.update((id(child), index) for child in node.children)
        nodes.append(_flat_node(game, node, parents.get(id(node))))
    names = [game.names.get(seat, "") for seat in range(len(game.variant.colours_by_seat))]
    return StudyGame(variant=game.variant.id, names=names, nodes=nodes)


def grown(flat: StudyGame) -> Game:
    variant = variant_named(flat.variant)
    name_properties = notation.name_properties(variant)
    if len(flat.names) > len(name_properties):
        raise Refused("bad_request", f"names: This game has {len(name_properties)} seats.")
    nodes: list[Node] = []
    for index, source in enumerate(flat.nodes):
        if taken := _apart(variant, is_root=index == 0).intersection(source.properties):
            raise Refused("bad_request", f"nodes.{index}.properties: {min(taken)} has a field of its own.")
        node = node_of(variant, source)
        node.properties |= source.properties
        if source.parent is not None and source.parent < index:
            nodes[source.parent].children.append(node)
        elif index > 0 or source.parent is not None:
            raise Refused("bad_request", f"nodes.{index}.parent: Each node but the first follows an earlier one.")
        nodes.append(node)
    names = {key: [name] for key, name in zip(name_properties, flat.names, strict=False) if name}
    nodes[0].properties = names | nodes[0].properties
    return Game(variant, nodes[0])


def node_of(variant: Variant, step: StudyStep) -> Node:
    def mark(colour: int) -> str:
        if colour > len(variant.colours):
            raise Refused("bad_request", f"colour: This game has no colour {colour}.")
        return notation.colour_mark(variant, colour)

    node = Node()
    for piece in step.added:
        node.properties.setdefault("A" + mark(piece.colour), []).append(_spelt(variant, piece.cells))
    if step.removed:
        node.properties["AE"] = [_spelt(variant, cells) for cells in step.removed]
    if step.to_play:
        node.properties["PL"] = [mark(step.to_play)]
    if step.move:
        node.properties[mark(step.move.colour)] = [_spelt(variant, step.move.cells)]
    return node


def _flat_node(game: Game, node: Node, parent: int | None) -> StudyNode:
    apart = _apart(game.variant, is_root=parent is None)
    move = game.move_in(node)
    return StudyNode(
        parent=parent,
        added=[
            StudyPiece(colour=colour, cells=notation.cells_in(value))
            for name, colour in notation.SETUP_COLOURS.items()
            for value in node.properties.get(name, ())
        ],
        removed=[notation.cells_in(value) for value in node.properties.get("AE", ())],
        to_play=notation.colour_marked(game.variant, node.value("PL") or ""),
        move=StudyPiece(colour=move.colour, cells=list(move.cells)) if move else None,
        properties={name: values for name, values in node.properties.items() if name not in apart},
    )


def _apart(variant: Variant, *, is_root: bool) -> frozenset[str]:
    """The properties that the editor holds as fields."""
    if is_root:
        return _STEP_PROPERTIES | {"GM", "CA", notation.ABSENT, *notation.name_properties(variant)}
    return _STEP_PROPERTIES


def _spelt(variant: Variant, cells: list[str]) -> str:
    """Bad and repeated cells are kept, for the judge to refuse."""
    try:
        tidy = variant.board.normalise(cells)
    except ValueError:
        tidy = ()
    return ",".join(tidy if len(tidy) == len(cells) else cells)
