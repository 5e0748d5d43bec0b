"""A position: the one object through which games are played, judged and scored."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from kittycorner_engine import move_generation, validation
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.handles import Handles
from kittycorner_engine.layout import Layout
from kittycorner_engine.move_set import NO_MOVES, MoveSet
from kittycorner_engine.rules.faults import Fault, IllegalMove
from kittycorner_engine.stamps import Stamp
from kittycorner_engine.variant import Variant


@dataclass(frozen=True, slots=True)
class Move:
    colour: int
    cells: Cells


@dataclass(frozen=True)
class Position:
    """Immutable. Every method takes the colour, in or out of turn, because a player can miss a turn."""

    variant: Variant
    moves: tuple[Move, ...]
    """Every piece on the board, in the order in which they were placed."""
    layout: Layout = field(repr=False)
    """The board as masks, for the engine's own use."""
    withdrawn: frozenset[int] = frozenset()
    next_in_cycle: int = 1
    out: frozenset[int] = frozenset()
    """In Blokus 3D, the colours that had no move when the turn passed them."""
    _just_set_up: bool = field(default=False, repr=False)

    @classmethod
    def start(cls, variant: Variant, *, reserve_starts: bool = False) -> "Position":
        """With `reserve_starts`, nobody may cover a colour's own start cells before it has placed a piece."""
        return cls(variant, (), Layout.empty(variant, reserve_starts))

    @property
    def to_play(self) -> int | None:
        """The next colour in the cycle that can move, or None when the game is over."""
        colour = self.next_in_cycle
        for _ in self.variant.colours:
            if self.move_set(colour).found:
                return colour
            colour = colour % len(self.variant.colours) + 1
        return None

    @property
    def finished(self) -> bool:
        return self.to_play is None

    @property
    def floating(self) -> Cells:
        """In Blokus 3D, cubes with nothing under them. Only `place` can leave any, and a set-up must end with none."""
        board = self.variant.board
        return board.cells_in(self.variant.contact.floating(board, self.layout.taken))

    def fault(self, colour: int, cells: Iterable[str]) -> Fault | None:
        """The first rule that this move breaks, or None if it is legal."""
        try:
            self._validate(colour, cells)
        except IllegalMove as refusal:
            return refusal.fault
        return None

    def play(self, colour: int, cells: Iterable[str]) -> "Position":
        """The position after a move. Raises IllegalMove."""
        return self._with_piece(colour, self._validate(colour, cells))

    def place(self, colour: int, cells: Iterable[str]) -> "Position":
        """Like `play`, but any piece in hand may go on any empty cells: for logs and set-up positions."""
        return self._with_piece(colour, validation.identify(self.layout, colour, cells))

    def trade_start(self, colour: int, cells: Iterable[str]) -> "Position":
        """The same board, ready for a first piece on any free start, as the printed rules allow.

        If the cells are on the start of a colour that has yet to play, the two colours trade starts.
        """
        if self.layout.territory(colour).placed:
            return self
        bits = {bit for name in cells if (bit := self.variant.board.bit_of(name)) is not None}
        return replace(self, layout=self.layout.with_start_traded(colour, sum(1 << bit for bit in bits)))

    def starts(self, colour: int) -> Cells:
        """Like `Variant.starts`, but after any trades."""
        self.variant.index_of(colour)
        return self.variant.board.cells_in(self.layout.start_of(colour))

    def withdraw(self, colour: int) -> "Position":
        """The colour has left. Its pieces stay, it moves no more, and its start is free."""
        self.variant.index_of(colour)
        return replace(self, layout=self.layout.with_start_released(colour), withdrawn=self.withdrawn | {colour})

    def with_turn(self, colour: int) -> "Position":
        """The same board, with the cycle going on from this colour."""
        return replace(self, next_in_cycle=self.variant.index_of(colour) + 1)

    def as_set_up(self, first_colour: int) -> "Position":
        """The same board as the start of a game. No turn has passed, so nobody is out."""
        matters = bool(self.moves) and not self.variant.flat
        return replace(self, out=frozenset(), _just_set_up=matters).with_turn(first_colour)

    def can_move(self, colour: int) -> bool:
        return self._takes_part(colour) and move_generation.can_move(self.layout, colour)

    def stuck_for_good(self, colour: int) -> bool:
        """In Blokus 3D it is not enough to have no move now: one may open up before the colour's turn comes."""
        return not (self.can_move(colour) if self.variant.flat else self._takes_part(colour))

    def move_set(self, colour: int) -> MoveSet:
        """The legal moves before they are listed. They are found once, from those of the position before."""
        if colour in self.withdrawn or colour in self.out:
            return NO_MOVES
        return move_generation.move_set(self.layout, colour)

    def legal_moves(self, colour: int) -> list[Cells]:
        return self.move_set(colour).cells()

    def legal_handles(self, colour: int) -> dict[str, list[list[int]]]:
        """The legal moves in compact form: by piece and orientation, each handle's index in the drawing's cells."""
        handles = Handles(self.variant)
        handles.update(self.move_set(colour))
        return handles.by_piece()

    def touch_points(self, colour: int) -> Cells:
        """The empty cells through which some legal move makes its contact, or covers its start."""
        bits = move_generation.touch_points(self.layout, colour) if self._takes_part(colour) else ()
        return tuple(map(self.variant.board.names.__getitem__, bits))

    def colour_at(self, cell: str) -> int | None:
        """Raises ValueError for a cell that is not on the board."""
        mask = self.variant.board.mask_of([cell])
        return next((colour for colour, own in enumerate(self.layout.territories, 1) if own.cells & mask), None)

    def pieces_left(self, colour: int) -> tuple[str, ...]:
        """Piece names, smallest first, repeated for copies."""
        return _pieces_left(self.variant, self.layout.territory(colour).placed)

    def points(self, colour: int) -> float:
        """Bonus included. An int wherever the variant scores in whole numbers."""
        variant, own = self.variant, self.layout.territory(colour)
        return variant.scoring.count(variant.board, variant.pieces, own, self.layout.taken) + self.bonus(colour)

    def printed_points(self, colour: int) -> float:
        """As in the printed rules: minus one for each unplayed square, plus the bonus. The ranking is the same."""
        return self.points(colour) - self.variant.printed_offset

    def bonus(self, colour: int) -> int:
        pieces, own = self.variant.pieces, self.layout.territory(colour)
        return self.variant.scoring.bonus(pieces[own.placed[-1]]) if own.used_up.bit_count() == len(pieces) else 0

    def seat_points(self, seat: int) -> float:
        return sum(self.points(colour) for colour in self.variant.colours_by_seat[seat])

    def seat_of(self, colour: int) -> int:
        """The seat that moves this colour now. A shared colour passes on with each piece."""
        seat = self.variant.owners.get(colour)
        return len(self.layout.territory(colour).placed) % len(self.variant.colours_by_seat) if seat is None else seat

    def _takes_part(self, colour: int) -> bool:
        return colour not in self.withdrawn and colour not in self.out

    def _validate(self, colour: int, cells: Iterable[str]) -> tuple[Stamp, int]:
        if colour in self.withdrawn or colour in self.out:
            raise IllegalMove(Fault("colour_withdrawn" if colour in self.withdrawn else "colour_out", ()))
        stamp, handle = placement = validation.identify(self.layout, colour, cells)
        validation.check_contact(self.layout, colour, stamp, handle)
        return placement

    def _with_piece(self, colour: int, placement: tuple[Stamp, int]) -> "Position":
        (stamp, handle), variant, layout = placement, self.variant, self.layout
        # A frozen dataclass's `__init__` would take a fifth of a move's time.
        after = object.__new__(Position)
        fields = after.__dict__
        fields["variant"] = variant
        fields["moves"] = self.moves + (Move(colour, stamp.placements[handle]),)  # noqa: RUF005
        fields["layout"] = layout.with_piece(colour, stamp, handle)
        fields["withdrawn"] = self.withdrawn
        fields["next_in_cycle"] = colour % len(layout.territories) + 1
        fields["out"] = (
            self._out_after(colour) if variant.contact.stuck_is_out(variant.board, layout.taken) else self.out
        )
        return after

    def _out_after(self, mover: int) -> frozenset[int]:
        """Adds the colours that were skipped since the last piece and had no move. The rest only missed a turn."""
        variant, layout = self.variant, self.layout
        if not self.moves:
            return self.out
        # The order of a set-up's pieces says nothing of whose turn it is.
        count, due = len(variant.colours), self.next_in_cycle if self._just_set_up else self.moves[-1].colour + 1
        passed = ((due - 1 + step) % count + 1 for step in range((mover - due) % count))
        return self.out.union(colour for colour in passed if not move_generation.can_move(layout, colour)) - {mover}


@lru_cache(maxsize=10_000)
def _pieces_left(variant: Variant, placed: tuple[int, ...]) -> tuple[str, ...]:
    """Cached, because a server shows every colour's hand after each move, and only one has changed."""
    pieces = enumerate(variant.pieces)
    return tuple(piece.name for index, piece in pieces for _ in range(piece.count - placed.count(index)))
