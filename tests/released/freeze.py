"""Writes this version's samples, once, at its release: `python -m tests.released.freeze`."""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from kittycorner.runtime.data_folder import LOGS_FILE, SQL_FILE
from tests.integration.classroom import Person, succeeded
from tests.operators.installation import SECRET_KEY, SERVICES, Installation
from tests.operators.test_profiles import newcomer
from tests.released import mishaps, school_day, school_year
from tests.released.keys import keys_and_cookies
from tests.released.public_names import public_names

# These come from the clock, the settings or the program's own tables, and not from what is stored.
NOT_STORED = {
    "seconds_left",
    "levels",
    "measured_levels",
    "estimated",
    "suggested_level",
    "idle_days",
    "matches",
    "ends_at",
}
NOT_SAMPLED = {
    "room_saved": "Only 0.1.0 wrote it.",
    "class_ended": "Its log is deleted straight afterwards.",
    "profile_ended": "Its log is deleted straight afterwards.",
    "time_refunded": "It takes a move that is stored before an outage is reported.",
}
# The timer would at once give the games in play the moment that they lost while nothing ran.
WITHOUT_TIMER = [service for service in SERVICES if service != "timer"]


async def freeze(site, folder):
    await site.start()
    owner, recovery_code = await newcomer(site)
    readable = await play(site, owner)
    facts = {"recovery_code": recovery_code, "profile_token": owner.token}
    facts["review"] = await answer_to(*await school_year.reviewed_game(site))
    facts |= await keys_and_cookies(site, owner, recovery_code)
    await site.stop()

    await site.start(WITHOUT_TIMER)
    answers = [await answer_to(Person(site.http, who.token), path) for who, path in readable]
    table = answers[1]
    game_file = await Person(site.http, table["token"]).send("GET", f"{table['path']}/game.blksgf")
    facts["game_file"] = succeeded(await site.http.post("/api/study/read", content=game_file.content))
    await site.stop()
    if missing := kinds_of_event(site) - await stored_kinds(site) - NOT_SAMPLED.keys():
        raise SystemExit(f"Add play that stores these events: {', '.join(sorted(missing))}")

    facts["rows"] = {command: await site.json(command) for command in ("audit", "usage")}
    folder.mkdir()
    (folder / "game.blksgf").write_bytes(game_file.content)
    (folder / "table.jsonl").write_text(await site.run("export", table["answer"]["id"]))
    await site.run("backup", folder / "backup.gz", "--with-names")
    for name in (LOGS_FILE, SQL_FILE):
        (folder / name).with_suffix(".sql").write_text(dump(site.settings.data / name), encoding="utf-8")
    facts |= {
        "at": site.runtime.now().isoformat(),
        "verify": await site.json("verify"),
        "replay": await site.json("replay", table["answer"]["id"]),
        "answers": answers,
    }
    (folder / "expected.json").write_text(json.dumps(facts) + "\n")
    (folder / "public-names.txt").write_text("".join(f"{name}\n" for name in sorted(public_names())))


async def play(site, owner):
    readable = [
        *await school_day.erased_lesson_in_3d(site),
        *await mishaps.player_who_comes_back(site),
        *await mishaps.children_who_come_and_go(site),
        *await mishaps.clock_that_runs_out(site),
        *await mishaps.undo_that_frees_a_colour(site),
        *await school_day.quick_play_from_a_setup(site),
        *await school_day.games_that_count(site, owner),
        *await school_day.busy_lesson(site),
        *await school_year.class_with_homework(site),
        *await school_year.lesson_of_an_erased_class(site),
        *await school_year.championship(site),
        *await school_year.club(site),
        *await school_year.room_that_an_operator_rescued(site),
    ]
    await school_year.teacher_signs_in_and_out(site)
    # Until here, the parts play the computer's seats themselves.
    await site.stop()
    await site.start([*SERVICES, "computer"])
    return [*readable, *await school_year.taught_lesson(site)]


async def answer_to(person, path):
    return {"token": person.token, "path": path, "answer": stored(await person.get(path))}


def kinds_of_event(site):
    schemas = (declared.kind.commit.model_json_schema()["$defs"] for declared in site.runtime.catalogue)
    tags = (model.get("properties", {}).get("type", {}) for schema in schemas for model in schema.values())
    return {kind for tag in tags for kind in tag.get("enum", [tag.get("const")]) if kind}


async def stored_kinds(site):
    commits = (json.loads(data) for entries in (await site.logs(but=())).values() for data in entries)
    return {event["type"] for commit in commits for event in commit["events"]}


def stored(answer):
    if isinstance(answer, dict):
        return {name: stored(value) for name, value in answer.items() if name not in NOT_STORED}
    return list(map(stored, answer)) if isinstance(answer, list) else answer


def dump(file):
    with closing(sqlite3.connect(file)) as sql:
        (user_version,) = sql.execute("PRAGMA user_version").fetchone()
        return "\n".join([*sql.iterdump(), f"PRAGMA user_version = {user_version};\n"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        asyncio.run(
            freeze(Installation(Path(data), secret_key=SECRET_KEY), Path(__file__).parent / version("kittycorner"))
        )
