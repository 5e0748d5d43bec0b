"""What a pupil did, move by move. A board can be shown for as long as its table's log is kept."""

from collections.abc import Mapping
from datetime import datetime

from pydantic import Field

from kittycorner.domain.activities.work import Verdict, Work
from kittycorner.domain.challenges import outcome_at
from kittycorner.domain.challenges.goals import TryOutcome
from kittycorner.domain.profile.efforts import GameTried
from kittycorner.domain.profile.events import GameOutcome
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.shared.exercise import Exercise
from kittycorner.domain.table.state import Table
from kittycorner.domain.table.view import MoveView
from kittycorner.eventsourcing.core.message import Message


class PlayedBoard(Message):
    variant: str
    moves: list[MoveView]
    setup_moves: int = Field(description="So many of the first moves were there from the start.")
    colours: tuple[int, ...] = Field(description="The pupil's.")


class GameTry(Message):
    at: datetime
    level: int
    outcome: GameOutcome | None = Field(description="Null while it is under way.")
    why: TryOutcome | None = Field(description="For a challenge whose board is still kept.")
    board: PlayedBoard | None


class WorkTry(Message):
    at: datetime
    work: Work
    verdict: Verdict


class Tries(Message):
    solved_at: datetime | None
    brought: bool = Field(description="It was solved in a profile that they brought along.")
    opened: bool
    misses: int
    games: list[GameTry] = Field(description="The latest tries at a challenge or a level, newest first.")
    work: list[WorkTry] = Field(description="The latest tries at an activity, newest first.")


def view_board(table: Table, player: str) -> PlayedBoard:
    return PlayedBoard(
        variant=table.position.variant.id,
        moves=[MoveView(colour=move.colour, cells=move.cells) for move in table.position.moves],
        setup_moves=len(table.terms.setup),
        colours=table.colours_of(player),
    )


def view_tries(profile: Profile, exercise: Exercise, tables: Mapping[str, Table | None]) -> Tries:
    """`tables` has those of the effort's games."""
    effort = profile.effort(exercise.id)
    handed_in = profile.activity(exercise.name).latest if exercise.kind == "activity" else ()
    return Tries(
        solved_at=effort.solved_at,
        brought=effort.brought,
        opened=effort.tried_at is not None,
        misses=effort.misses,
        games=[_game_try(game, tables[game.table]) for game in reversed(effort.games)],
        work=[WorkTry(at=at, work=tried.work, verdict=tried.verdict) for at, tried in reversed(handed_in)],
    )


def _game_try(game: GameTried, table: Table | None) -> GameTry:
    board = table and view_board(table, next(seat.player for seat in table.seats if not seat.computer))
    return GameTry(
        at=game.begun_at, level=game.level, outcome=game.outcome, why=table and outcome_at(table), board=board
    )
