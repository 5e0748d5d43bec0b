import json
from random import Random

import pytest

from kittycorner.cli.terminal import progress
from kittycorner.domain.room import commands as lobby
from kittycorner.domain.shared.ids import CODE_LETTERS
from kittycorner.domain.table import commands as tables
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Cursor, Entry
from kittycorner.operations.installation import open_installation
from kittycorner.operations.replay import FullReplay
from kittycorner.operations.verify import shards
from kittycorner.operations.verify.compare import verify
from kittycorner.operations.verify.domain_checks import DomainChecks
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for
from tests.services.story import CODE, Story

TABLE = f"{CODE}-1-1"


def logs_of(story):
    kinds = {log: "room" if log == CODE else "table" for log in story.logs}
    return {LogId(kinds[log], log): [line.encode() for line in lines] for log, lines in story.logs.items()}


def differences(story):
    replay = FullReplay(runtime_for(Settings()).catalogue, folds=DomainChecks().folds)
    for log, entries in logs_of(story).items():
        for version, data in enumerate(entries, start=1):
            replay.take(Entry(log, Cursor(version), data))
    return [str(difference) for difference in replay.broken.values()]


def short_game():
    """Version 1 starts it, 2 to 4 are moves, 5 is an undo and 6 a skip."""
    story = Story(children=4)
    for _ in range(3):
        story.move()
    story.tell(tables.UndoMove, turn=story.table.turn)
    story.tell(tables.SkipTurn, turn=story.table.turn)
    return story


def test_a_3d_colour_that_comes_back_after_missed_turns_passes():
    story, rng = Story(children=4, game="3d", board="tower", mark_away=False), Random(14)
    while not story.table.finished:
        story.run_out() if rng.random() < 0.5 else story.move(choice=rng.randrange(1000))
    assert differences(story) == []


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_table_service_decides_passes(seed):
    rng = Random(seed)
    story = Story(children=2 + seed % 3, game=("classic", "junior", "callisto")[seed // 4])

    def anybody():
        return rng.choice(story.room.joined)

    upsets = [
        lambda: story.tell(tables.UndoMove, turn=story.table.turn),
        lambda: story.tell(tables.SkipTurn, turn=story.table.turn),
        lambda: story.tell(tables.PauseTable, paused=not story.table.pace.pause),
        lambda: story.tell(tables.GiveSignOfLife, player=anybody()),
        lambda: story.tell(tables.HandSeatOver, player=anybody(), to_computer=rng.random() < 0.5),
        lambda: [story.run_out() for _ in range(5) if story.table.remind_at],
        lambda: len(story.room.players) > 1 and story.order(lobby.RemovePlayer, player=anybody()),
        lambda: story.order(lobby.RestorePlayer, player=anybody()),
        lambda: story.table.turn > 20 and story.order(lobby.CallLastTurns, round=1),
    ]
    for _ in range(200):
        if not story.table.finished:
            story.move(choice=rng.randrange(999)) if story.table.to_move and rng.random() < 0.7 else rng.choice(
                upsets
            )()
    assert story.table.turn > 5
    assert differences(story) == []


def event(version, index, **changes):
    return version, lambda events: events[index].update(changes)


def instead(version, *replacement):
    return version, lambda events: events.__setitem__(slice(None), replacement)


@pytest.mark.parametrize(
    ("tampering", "named"),
    [
        (event(3, 0, cells=["j10"]), "yellow's move j10 is illegal (misses_start)"),
        (event(3, 0, colour=3), "red moves in yellow's turn"),
        (event(3, 1, colour=4), "turn 3 goes to green, but it is red's"),
        (event(3, 1, turn=2), "turn 2 starts, but turn 3 is next"),
        (event(5, 0, cells=["a20"]), "a20 is undone, but it isn't the last move"),
        (event(5, 1, colour=4), "turn 5 goes to green, but it is red's"),
        (event(6, 0, colour=1), "blue misses a turn in red's turn"),
        (event(1, 0, table="ZZZZZZ-1-1"), "it doesn't start this table's game"),
        (event(1, 0, variant="chess"), "it can't be replayed: 'chess'"),
        (event(2, 0, cells=None), "it can't be read: events.0.piece_placed.cells: Input should be a valid array"),
        ((3, lambda events: events.pop(0)), "turn 3 starts before turn 2 is over"),
        ((3, lambda events: events.insert(0, events[0])), "yellow moves when it is nobody's turn"),
        (instead(4, {"type": "colour_stuck", "colour": 4}), "green is called stuck, but has a move"),
        (
            instead(6, {"type": "game_ended", "because": "played_out"}),
            "the game ends as played out, but blue has a move",
        ),
    ],
)
def test_a_tampered_log_is_named_at_its_first_difference(tampering, named):
    story = short_game()
    version, change = tampering
    commit = json.loads(story.logs[TABLE][version - 1])
    change(commit["events"])
    story.logs[TABLE][version - 1] = json.dumps(commit)
    assert differences(story) == [f"{TABLE}, version {version}: {named}"]


async def test_verify_holds_the_scoreboard_to_the_logs(either):
    await either.start()
    room, table = await either.class_in_play()
    await either.class_in_play()
    await room.end_now()
    assert await either.json("verify") == {"rooms": 2, "games": 2, "profiles": 0, "classes": 0, "differences": []}

    first, _ = (seat["points"] for seat in (await room.table(table))["seats"])
    await either.sql("UPDATE scoreboard_scores SET place = 4")
    named = f"in 2 rooms, 2 games, 0 profiles and 0 classes. The first: {table}: the view `scores` has"
    assert f"1 difference {named} place 4, but the log gives " in await either.failure("verify")
    await either.sql("UPDATE scoreboard_scores SET points = 99 WHERE seat = 0")
    assert await either.failure("verify") == f"1 difference {named} points 99.0, but the log gives {first}."
    await either.sql("UPDATE scoreboard_scores SET round = 7")
    assert await either.failure("verify") == f"2 differences {named} 0 of its rows, but the log gives 2."


async def test_verify_holds_a_table_to_its_room(embedded, another):
    story = short_game()
    story.order(lobby.EndRound, round=1)
    logs = logs_of(story)
    await embedded.store(logs)
    assert f"{TABLE}: its round has ended, but its log has no ending" in await embedded.failure("verify")
    del logs[LogId("room", CODE)]
    await another.store(logs)
    assert f"{TABLE}: its room has no log" in await another.failure("verify")


@pytest.mark.slow
async def test_a_second_process_finds_what_one_would(either, monkeypatch):
    story = short_game()
    story.order(lobby.EndRound, round=1)
    codes = [letter + CODE[1:] for letter in CODE_LETTERS]
    logs = {
        LogId(log.kind, log.id.replace(CODE, code)): [data.replace(CODE.encode(), code.encode()) for data in entries]
        for code in codes
        for log, entries in logs_of(story).items()
    }
    for code in codes[::2]:
        del logs[LogId("table", f"{code}-1-1")][2]
    await either.store(logs)

    async def found():
        async with open_installation(either.settings, progress) as installation:
            verified = await verify(installation)
        return verified.counts, sorted(map(str, verified.differences))

    alone = await found()
    monkeypatch.setattr(shards, "WORTH_A_HELPER", 0)
    assert await found() == alone
    assert {difference.partition("-")[0] for difference in alone[1]} >= set(codes)
