"""What a class's pages cost in week one and after a year: `python -m tests.benchmarks.class_year`.

Thirty pupils come to each lesson and play a game, which the teacher ends after a move. Every second lesson sets
homework, and each pupil solves every activity once. The cost is that of every request that a page makes, measured as in
`room_cost`.
"""

import asyncio
from datetime import UTC, datetime, timedelta
from functools import partial

from kittycorner.domain.activities import ACTIVITIES
from tests.benchmarks.room_cost import GENEROUS, Meter
from tests.benchmarks.sites import new_site, run_benchmark
from tests.classes.between_lessons import ONE, do_activity, set_homework
from tests.classes.school_class import SchoolClass
from tests.integration.classroom import Person, client_of, succeeded

NAMES = [
    f"{first}{last}" for first in ("Al", "Bel", "Cor", "Dal", "El", "Fen") for last in ("a", "ia", "o", "en", "is")
]
PAGES = {"Pupils": ("",), "Homework": ("", "/homework", "/homework/{}"), "Progress": ("", "/progress")}


def main(lessons: int = 80, samples: int = 7):
    with new_site(None, embedded=True, **GENEROUS, study_requests_per_minute=1_000_000) as site:
        asyncio.run(measure(site, lessons, samples))


async def class_after(http, lessons):
    """The class, and its latest homework."""
    group = await SchoolClass.open(http, *NAMES)
    pupils = [await group.sign_in(name) for name in NAMES]
    for week in range(lessons // 2):
        for _ in range(2):
            await hold_a_lesson(group, pupils)
        activity = list(ACTIVITIES)[week % len(ACTIVITIES)]
        due = datetime.now(UTC).date() - timedelta(weeks=lessons // 2 - week)
        homework = await set_homework(group, challenges=[ONE], activities=[activity], due=str(due))
        if week < len(ACTIVITIES):
            await asyncio.gather(*(do_activity(pupil, activity) for pupil in pupils))
    return group, homework


async def hold_a_lesson(group, pupils):
    room = await group.lesson()
    seats = await asyncio.gather(*(pupil.post(f"{room.path}/players", {}) for pupil in pupils))
    room.children += [Person(room.teacher.http, seat["token"], seat["player_id"]) for seat in seats]
    started = await room.teacher.post(f"{room.path}/rounds", {"round": 1})
    await asyncio.gather(*(room.child(table["players"][0]).move(table["id"]) for table in started["tables"]))
    await room.end_now()
    succeeded(await room.teacher.send("DELETE", room.path))


async def visit(paths, group, homework):
    for path in paths:
        await group.teacher.get(group.path + path.format(homework))


async def measure(site, lessons, samples):
    async with client_of(site) as http:
        old, young = await class_after(http, lessons), await class_after(http, 2)
        print(f"Week one, and after {lessons} lessons, with {min((await old[0].column('games')).values())} games each")
        for page, paths in PAGES.items():
            await Meter(site).compare(page, samples, partial(visit, paths, *young), partial(visit, paths, *old))


if __name__ == "__main__":
    run_benchmark(main)
