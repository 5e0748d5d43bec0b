"""Writes this version's samples, once, at its release: `python -m tests.released.freeze`."""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from kittycorner.runtime.data_folder import LOGS_FILE, SQL_FILE
from tests.operators.installation import Installation
from tests.operators.test_profiles import newcomer
from tests.released import school_day
from tests.released.public_names import public_names

# These come from the clock, or from the program's own tables, and not from what is stored.
NOT_STORED = ("seconds_left", "levels", "measured_levels", "estimated", "suggested_level", "idle_days", "matches")


async def freeze(site, folder):
    await site.start()
    owner, recovery_code = await newcomer(site)
    readable = [
        *await school_day.erased_lesson_in_3d(site),
        *await school_day.busy_lesson(site),
        *await school_day.quick_play_from_a_setup(site),
        *await school_day.games_that_count(site, owner),
    ]
    answers = [{"token": who.token, "path": path, "answer": stored(await who.get(path))} for who, path in readable]
    await site.stop()
    folder.mkdir()
    table = answers[1]["answer"]["id"]
    (folder / "table.jsonl").write_text(await site.run("export", table))
    await site.run("backup", folder / "backup.gz", "--with-names")
    for name in (LOGS_FILE, SQL_FILE):
        (folder / name).with_suffix(".sql").write_text(dump(site.settings.data / name), encoding="utf-8")
    facts = {
        "at": site.runtime.now().isoformat(),
        "recovery_code": recovery_code,
        "profile_token": owner.token,
        "verify": await site.json("verify"),
        "replay": await site.json("replay", table),
        "answers": answers,
    }
    (folder / "expected.json").write_text(json.dumps(facts) + "\n")
    (folder / "public-names.txt").write_text("".join(f"{name}\n" for name in sorted(public_names())))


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
        asyncio.run(freeze(Installation(Path(data)), Path(__file__).parent / version("kittycorner")))
