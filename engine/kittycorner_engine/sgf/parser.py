"""Finds the game trees in a text, in one pass and without recursion."""

import re

from kittycorner_engine.sgf.errors import MAX_DEPTH, MAX_GAMES, MAX_NODES, MAX_VALUES, GameFileError, quoted
from kittycorner_engine.sgf.notation import MOVE_PROPERTIES
from kittycorner_engine.sgf.tree import Node

# Repeats are possessive, so that no input can make a pattern go back over long stretches of text.
_NAME = r"[A-Za-z0-9_]++"
_TEXT = r"(?:[^\\\]]++|\\.)*+"
_GAP = r"[\s>]*+"
"""Between tokens: blanks, and the marks that replies to an email put before each line."""
_GAME_START = re.compile(rf"\({_GAP};{_GAP}(?:{_NAME}{_GAP})?(?:\[|\Z)")
_TOKEN = re.compile(rf"{_GAP}([();]|{_NAME}(?={_GAP}\[))")
_VALUE = re.compile(rf"{_GAP}\[({_TEXT})\]", re.DOTALL)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_UNFINISHED = re.compile(rf"(?:{_NAME}|\[{_TEXT}\\?)?{_GAP}", re.DOTALL)
_STRAY_NODE = re.compile(rf"[\s>)]*+;{_GAP}{_NAME}{_GAP}\[")
_MARGIN = re.compile(rf"\A{_GAP}")


def parse(text: str) -> list[Node]:
    """The root of each tree. Text before, between and after the trees is passed over."""
    parser = _Parser(text)
    roots: list[Node] = []
    while start := _GAME_START.search(parser.text, parser.offset):
        parser.skip_to(start.start())
        if len(roots) == MAX_GAMES:
            raise parser.error("over_limit", f"too many games: the limit is {MAX_GAMES:,}")
        roots.append(parser.tree())
        if _STRAY_NODE.match(parser.text, parser.offset):
            raise parser.error("bad_syntax", "a ')' ends the game, but more moves follow it")
    if not roots:
        raise GameFileError("no_game", "no game found: a game file starts with (;GM[")
    return roots


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        self._line = 1
        self._nodes = 0
        self._values = 0
        self._quote_depth = 0

    def skip_to(self, offset: int) -> None:
        """Passes over text that is outside any value, and notes how deeply an email quotes the line that it ends on."""
        _, newline, margin = self.text[self.offset : offset].rpartition("\n")
        if newline or self.offset == 0:
            self._quote_depth = margin.removesuffix(_MARGIN.sub("", margin)).count(">")
        self.advance_to(offset)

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
            self.skip_to(token.start(1))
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
        start = self.offset
        while value := _VALUE.match(self.text, self.offset):
            self._values += 1
            if self._values > MAX_VALUES:
                raise self.error("over_limit", f"too many values: the limit is {MAX_VALUES:,}")
            self.skip_to(value.start(1))
            text = self._unquoted(value[1])
            values.append(_ESCAPE.sub(r"\1", text) if "\\" in text else text)
            self.advance_to(value.end())
        if self.offset == start:
            raise self._stuck()

    def _unquoted(self, value: str) -> str:
        """Takes the email's marks off a value's later lines. Any deeper marks belong to the value."""
        if not self._quote_depth:
            return value
        return re.sub(rf"\n(?:[^\S\n]*+>){{1,{self._quote_depth}}}[^\S\n]?", "\n", value)

    def _stuck(self) -> GameFileError:
        rest = _MARGIN.sub("", self.text[self.offset :])
        if rest:
            self.advance_to(len(self.text) - len(rest))
        if not _UNFINISHED.fullmatch(rest):
            found = quoted(rest.splitlines()[0])
            return self.error("bad_syntax", f"expected a move, a property or ')', but found {found}")
        return self.error("unfinished", f"the file is cut off: a closing {']' if '[' in rest else ')'} is missing")
