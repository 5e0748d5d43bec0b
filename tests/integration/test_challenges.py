"""Challenges, through the public API."""

from kittycorner.domain.challenges import challenges
from tests.challenges.trying import position_in, solving
from tests.integration.classroom import Person, eventually, refused, succeeded


async def new_profile(http):
    return Person(http, succeeded(await http.post("/api/profile"))["token"])


async def test_the_list_gives_no_answer_away(http):
    listed = succeeded(await http.get("/api/challenges"))
    assert [one["id"] for one in listed] == list(challenges())
    told = {"id", "difficulty", "variant", "setup", "colour", "goal", "rival", "within"}
    told |= {"theme", "number", "stars", "piece", "corners"}
    assert {field for one in listed for field in one} == told


async def test_the_path_is_light_and_a_theme_comes_by_itself(http):
    answer = await http.get("/api/challenges/path")
    assert len(answer.content) < 12_000
    assert [step["id"] for step in succeeded(answer)] == list(challenges())
    blocks = succeeded(await http.get("/api/challenges?theme=block"))
    assert [one["id"] for one in blocks] == [step["id"] for step in answer.json() if step["theme"] == "block"]
    assert refused(await http.get("/api/challenges?theme=chess"))[0] == 422
    assert succeeded(await http.get("/api/challenges/block-1/hint")).keys() == {"piece"}
    assert refused(await http.get("/api/challenges/chess/hint")) == (404, "unknown_challenge")


async def test_only_a_solved_challenge_goes_into_the_profile(http):
    owner = await new_profile(http)
    for challenge, expected in [(challenges()["only-move-1"], "wrong_move"), (challenges()["save-3"], "solved")]:
        game = await owner.post(f"challenges/{challenge.id}/games", key=challenge.id)
        assert await owner.post(f"challenges/{challenge.id}/games", key=challenge.id) == game
        ada, path = Person(http, game["token"], game["players"][0]), f"tables/{game['table_id']}"
        assert await ada.get(f"{path}/outcome") == {
            "challenge": challenge.id,
            "outcome": "open",
            "way_out": None,
            "corners": None,
        }
        assert refused(await ada.send("POST", f"{path}/hints", {"turn": 1})) == (403, "no_hints_here")
        await (solve if expected == "solved" else blunder)(ada, path, challenge)
        assert (await ada.get(f"{path}/outcome"))["outcome"] == expected
    profile = await eventually(lambda: owner.get("profile"), lambda seen: not seen["playing"])
    assert profile["challenges"] == ["save-3"]


async def solve(ada, path, challenge):
    while (table := await eventually(lambda: ada.get(path), lambda seen: seen["to_move"] in (ada.id, None)))["to_move"]:
        cells = solving(challenge)(position_in(challenge, table))
        await ada.post(f"{path}/moves", {"turn": table["turn"], "cells": cells})


async def blunder(ada, path, challenge):
    cells = next(move for move in challenge.opening.legal_moves(challenge.colour) if move != challenge.key)
    assert (await ada.post(f"{path}/moves", {"turn": 1, "cells": cells}))["status"] == "finished"


async def test_what_is_not_a_challenge_is_refused(http):
    owner = await new_profile(http)
    assert refused(await owner.send("POST", "challenges/chess/games")) == (404, "unknown_challenge")
    assert refused(await http.post("/api/challenges/comeback-1/games"))[0] == 401
    seats = [{"kind": "person"}, {"kind": "person"}]
    game = succeeded(await http.post("/api/solo", json={"variant": "duo", "seats": seats}))
    outcome = await Person(http, game["token"]).send("GET", f"tables/{game['table_id']}/outcome")
    assert refused(outcome) == (404, "unknown_challenge")
