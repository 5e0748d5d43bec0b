"""Finds the game trees in a text, in one pass and without recursion."""

import re

from kittycorner_engine.sgf.errors import MAX_DEPTH, MAX_GAMES, MAX_NODES, MAX_VALUES, GameFileError, quoted
from kittycorner_engine.sgf.notation import MOVE_PROPERTIES
from kittycorner_engine.sgf.tree import Node

# Repeats are possessive, so that no input can make a pattern go back over long stretches of text.
_NAME = r"[A-Za-z0-9_]++"
_TEXT = r"(?:[^\\\]]++|\\.)*+"
_GAME_START = re.compile(rf"\(\s*+;\s*+(?:{_NAME}\s*+)?(?:\[|\Z)")
_TOKEN = re.compile(rf"\s*+([();]|{_NAME}(?=\s*+\[))")
_VALUE = re.compile(rf"\s*+\[({_TEXT})\]", re.DOTALL)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_UNFINISHED = re.compile(rf"(?:{_NAME}|\[{_TEXT}\\?)?\s*+", re.DOTALL)
_STRAY_NODE = re.compile(rf"[\s)]*+;\s*+{_NAME}\s*+\[")


def parse(text: str) -> list[Node]:
    """The root of each tree. Text before, between and after the trees is passed over."""
    parser = _Parser(_unquoted(text))
    roots: list[Node] = []
    while start := _GAME_START.search(parser.text, parser.offset):
        parser.advance_to(start.start())
        if len(roots) == MAX_GAMES:
            raise parser.error("over_limit", f"too many games: the limit is {MAX_GAMES:,}")
        roots.append(parser.tree())
        if _STRAY_NODE.match(parser.text, parser.offset):
            raise parser.error("bad_syntax", "a ')' ends the game, but more moves follow it")
    if not roots:
        raise GameFileError("no_game", "no game found: a game file starts with (;GM[")
    return roots


def _unquoted(text: str) -> str:
    """Take off the "> " that a reply to an email puts before each line of a game."""
    start = _GAME_START.search(text)
    margin = text[text.rfind("\n", 0, start.start()) + 1 : start.start()] if start else ""
    if ">" not in margin or margin.strip("> "):
        return text
    return re.sub(rf"(?m)^(?: ?>){{1,{margin.count('>')}}} ?", "", text)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        self._line = 1
        self._nodes = 0
        self._values = 0

    def advance_to(self, offset: int) -> None:
        self._line += self.text.count("\n", self.offset, offset)
        self.offset = offset

    def error(self, code: str, reason: str) -> GameFileError:
        return GameFileError(code, reason, self._line)

    def tree(self) -> Node:
        above_root = node = Node()
        depth = 0
        branch_points: list[tuple[Node, int]] = []
        previous = ""
        while token := _TOKEN.match(self.text, self.offset):
            self.advance_to(token.end())
            mark = token[1] if token[1] in "();" else "property"
            if (previous == "(" and mark != ";") or (previous == ")" and mark == "property"):
                raise self.error("bad_syntax", f"expected ';' before {quoted(token[1])}")
            if previous == ")" and mark == ";":
                raise self.error("bad_syntax", "a move follows a variation, but has no '(' of its own")
            if mark == "(":
                branch_points.append((node, depth))
            elif mark == ")":
                node, depth = branch_points.pop()
            elif mark == ";":
                depth += 1
                node = self._child_of(node, depth)
            else:
                self._read_values(node, token[1])
            if not branch_points:
                return above_root.children[0]
            previous = mark
        raise self._stuck()

    def _child_of(self, parent: Node, depth: int) -> Node:
        self._nodes += 1
        if self._nodes > MAX_NODES:
            raise self.error("over_limit", f"too many nodes: the limit is {MAX_NODES:,}")
        if depth > MAX_DEPTH:
            raise self.error("over_limit", f"the game is too deep: the limit is {MAX_DEPTH:,} nodes in a row")
        child = Node(line=self._line)
        parent.children.append(child)
        return child

    def _read_values(self, node: Node, name: str) -> None:
        if name in MOVE_PROPERTIES and name in node.properties:
            raise self.error("bad_syntax", "two moves in one node: a ';' is missing between them")
        values = node.properties.setdefault(name, [])
        end = self.offset
        while value := _VALUE.match(self.text, end):
            self._values += 1
            if self._values > MAX_VALUES:
                raise self.error("over_limit", f"too many values: the limit is {MAX_VALUES:,}")
            values.append(_ESCAPE.sub(r"\1", value[1]) if "\\" in value[1] else value[1])
            end = value.end()
        if end == self.offset:
            raise self._stuck()
        self.advance_to(end)

    def _stuck(self) -> GameFileError:
        rest = self.text[self.offset :].lstrip()
        if rest:
            self.advance_to(len(self.text) - len(rest))
        if not _UNFINISHED.fullmatch(rest):
            found = quoted(rest.splitlines()[0])
            return self.error("bad_syntax", f"expected a move, a property or ')', but found {found}")
        return self.error("unfinished", f"the file is cut off: a closing {']' if '[' in rest else ')'} is missing")
