"""What pupils and their teacher do between lessons, through the public API."""

from kittycorner.domain.challenges import challenges
from tests.challenges.trying import position_in, solving
from tests.integration.classroom import Person, eventually, is_computers_turn
from tests.learning.solutions import solution_to

DUE = "2027-03-01"
ONE, OTHER = "only-move-1", "only-move-2"


async def set_homework(group, **body):
    return (await group.teacher.post(f"{group.path}/homework", {"due": DUE, **body}))["id"]


async def grid(group, homework):
    """By name, each exercise's status. One that was solved earlier has a star."""
    names = {pupil["id"]: pupil["name"] for pupil in (await group.view())["pupils"]}
    rows = (await group.teacher.get(f"{group.path}/homework/{homework}"))["pupils"]
    return {names[row["id"]]: [mark["status"] + "*" * mark["earlier"] for mark in row["marks"]] for row in rows}


async def miss(owner, name=ONE):
    """With a first move that isn't the only one that wins."""
    game = await owner.post(f"challenges/{name}/games")
    key = list(challenges()[name].key)
    await Person(owner.http, game["token"]).move(game["table_id"], lambda legal: next(m for m in legal if m != key))
    await owner.get("profile")


async def solve(owner, name=ONE):
    """It needs the computer's service."""
    challenge, game = challenges()[name], await owner.post(f"challenges/{name}/games")
    player, path = Person(owner.http, game["token"]), f"tables/{game['table_id']}"
    while (table := await eventually(lambda: player.get(path), lambda seen: not is_computers_turn(seen)))["to_move"]:
        cells = solving(challenge)(position_in(challenge, table))
        await player.post(f"{path}/moves", {"turn": table["turn"], "cells": cells})
    assert name in (await owner.get("profile"))["challenges"]


async def do_activity(owner, activity):
    await owner.post(f"activities/{activity}/tries", solution_to(activity).model_dump(mode="json"))
