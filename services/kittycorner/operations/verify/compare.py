"""`kittycorner verify`."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime, timedelta

from sqlmodel import Session, col, select

from kittycorner.domain.shared.ids import room_of, table_id
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.operations.installation import database_of, installation
from kittycorner.operations.replay import Difference, Survey
from kittycorner.operations.terminal import count_logs, counted, in_words
from kittycorner.operations.verify.referee import Referee, judge
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.settings import Settings
from kittycorner.scoreboard.store import Score, SeatScore

# The scoreboard follows the logs, so it may not have heard yet of a game that has just ended.
TIME_TO_SCORE = timedelta(minutes=1)

Scores = dict[str, list[SeatScore]]


async def verify_all(settings: Settings, as_json: bool) -> None:
    survey = Survey(judge)
    async with installation(settings) as runtime:
        database = await database_of(runtime, "scoreboard")
        began, before = runtime.now(), await database.run(_scores)
        await survey.read(runtime.store, "Verifying")
        after = await database.run(_scores)
    found = [*survey.broken.values(), *_against_rooms(survey), *_against_scores(survey, before, after, began)]
    counts = count_logs(survey.versions)
    checked = in_words(counts)
    if as_json:
        print(json.dumps({**counts, "differences": [asdict(one) for one in found]}))
    if found:
        raise Failure(f"{counted(len(found), 'difference')} in {checked}. The first: {found[0]}.")
    if not as_json:
        print(f"Verified {checked}. They agree with the rules and the scoreboard.")


def _scores(session: Session) -> Scores:
    scores: Scores = {}
    columns = (getattr(Score, name) for name in ("room", "round", "number", *SeatScore._fields))
    for room, round_number, number, *score in session.connection().execute(select(*columns).order_by(col(Score.seat))):
        scores.setdefault(table_id(room, round_number, number), []).append(SeatScore(*score))
    return scores


def _against_rooms(survey: Survey[Referee]) -> Iterator[Difference]:
    seated = {table: (game.variant, game.seats) for table, game in survey.finished.items()}
    seated |= {table: (game.position.variant.id, game.seats) for table, game in survey.playing.items()}
    for played in (played for room in survey.rooms.values() for played in room.rounds):
        for plan in played.tables:
            if seated.pop(plan.id, (plan.variant, plan.seats)) != (plan.variant, plan.seats):
                yield Difference(plan.id, 1, "its game or its seats aren't those in its room's log")
            elif played.ended and plan.id not in survey.finished and LogId("table", plan.id) not in survey.broken:
                yield Difference(plan.id, None, "its round has ended, but its log has no ending")
    for table in seated:
        if LogId("room", room_of(table)) not in survey.broken:
            yield Difference(table, None, "no room's log seats this table")


def _against_scores(survey: Survey[Referee], before: Scores, after: Scores, began: datetime) -> Iterator[Difference]:
    """Games go on while we read, so a score counts as missing or extra only if it was so all along."""
    rounds = (played for room in survey.rooms.values() for played in room.rounds)
    on_podiums = {plan.id for played in rounds if played.ended for plan in played.tables}
    for table, game in survey.finished.items():
        stored = after.get(table, before.get(table))
        if stored is None and table not in on_podiums and game.at >= began - TIME_TO_SCORE:
            continue
        if _listed(stored) != _listed(game.scores):
            has = f"the scoreboard has {_listed(stored)}"
            yield Difference(table, None, f"the log gives {_listed(game.scores)}, but {has}")
        # A row that 0.1.0 wrote has only points.
        elif stored and stored[0].ended_because and stored != game.scores:
            yield Difference(table, None, "the scoreboard's places, printed points or ending aren't those in the log")
    for table in sorted((before.keys() & after.keys()) - survey.finished.keys()):
        if LogId("table", table) not in survey.broken:
            yield Difference(table, None, f"the scoreboard has {_listed(after[table])}, but no log has that ending")


def _listed(scores: list[SeatScore] | None) -> str:
    return ", ".join(f"{score.points:g}" for score in scores) if scores else "nothing"
