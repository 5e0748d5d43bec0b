"""The gateway's rate limits, and the address that it gives to children."""

import asyncio
from collections import Counter
from types import SimpleNamespace

import pytest
from starlette.datastructures import URL

from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.gateway.addresses import address_for_children
from kittycorner.gateway.gateway import Listening
from kittycorner.gateway.middleware.rate_limits import GUESSES_AT_ONCE, Limiter
from kittycorner.gateway.middleware.token_buckets import Buckets
from kittycorner.gateway.redis import Redis
from kittycorner.runtime.settings import Settings, read_settings


async def attempt(limiter, address, code, answer=None):
    """The code of the refusal, or None."""
    try:
        async with limiter.trying_code(address, code):
            await asyncio.sleep(0)
            if answer:
                raise Refused(answer)
    except Refused as refused:
        return refused.refusal.code


def test_a_burst_is_refilled_in_ten_seconds():
    buckets = Buckets(500)
    assert sum(buckets.take("seat", now=0) for _ in range(600)) == 500
    assert sum(buckets.take("seat", now=1) for _ in range(600)) == 50
    assert buckets.take("classmate", now=1)


@pytest.mark.parametrize("shared", [False, True], ids=["memory", "redis"])
async def test_guessing_is_stopped_without_locking_out_the_class(request, monkeypatch, shared):
    # After one slow answer from Redis, each limiter would count by itself.
    monkeypatch.setattr("kittycorner.gateway.redis.TIMEOUT_SECONDS", 60)
    redis = Redis(request.getfixturevalue("redis_url") if shared else None)
    one = Limiter(Settings(wrong_codes_per_minute=3), redis)
    other = Limiter(Settings(wrong_codes_per_minute=3), redis) if shared else one
    await one.vouch_for("school", "BCDFGH")
    for _ in range(3):
        assert await attempt(one, "school", "ZZZZZZ", "wrong_code") == "wrong_code"

    assert await attempt(other, "school", "ZZZZZB") == "too_fast"
    assert await attempt(other, "school", "BCDFGH") is None
    assert await attempt(other, "another school", "ZZZZZB") is None
    await redis.close()


async def test_guesses_that_come_all_at_once_are_stopped_too():
    limiter = Limiter(Settings(wrong_codes_per_minute=10), Redis(None))
    answers = await asyncio.gather(*(attempt(limiter, "school", "ZZZZZZ", "wrong_code") for _ in range(200)))
    assert 10 <= answers.count("wrong_code") < 10 + GUESSES_AT_ONCE


@pytest.mark.parametrize(
    ("public", "host", "typed", "expected"),
    [
        (None, "127.0.0.1", "http://localhost:8000/api", ("http://localhost:8000", True)),
        (None, "192.0.2.7", "http://localhost:8000/api", ("http://192.0.2.7:8000", False)),
        (None, "0.0.0.0", "http://room12.test:8000/api", ("http://room12.test:8000", False)),
        ("https://play.test/", "127.0.0.1", "http://localhost:8000/api", ("https://play.test", False)),
    ],
)
def test_children_are_given_an_address_that_they_can_reach(public, host, typed, expected):
    assert address_for_children(public, Listening(host, 8000), URL(typed)) == expected


async def join(limiter, code, key, answer=None):
    try:
        async with limiter.joining("school", code, CommandId(key=key, body="")):
            if answer:
                raise Refused(answer)
    except Refused as refused:
        return refused.refusal.code


async def test_only_new_joins_that_succeed_are_counted_and_only_against_their_own_room():
    limiter = Limiter(Settings(joins_per_minute=2), Redis(None))
    for number in range(10):
        assert await join(limiter, "BCDFGH", f"rattle {number}", "room_locked") == "room_locked"
        assert await join(limiter, "BCDFGH", "Ada") is None
    assert [await join(limiter, "BCDFGH", key) for key in ("Sam", "Zoe", "Sam")] == [None, "too_fast", None]
    assert await join(limiter, "ZZZZZZ", "next door") is None


async def test_300_children_mistype_at_once_and_a_right_code_works_meanwhile():
    limiter = Limiter(Settings(), Redis(None))
    typos = (attempt(limiter, "school", f"typo {number}", "wrong_code") for number in range(300))
    assert await asyncio.gather(*typos, attempt(limiter, "school", "BCDFGH")) == ["wrong_code"] * 300 + [None]


async def test_a_guesser_gets_the_1800_tries_an_hour_that_the_docs_count_on(monkeypatch):
    clock = SimpleNamespace(minute=0, time=lambda: 1e9 + 60.001 * clock.minute)
    monkeypatch.setattr("limits.aio.storage.memory.time", clock)
    limiter, tries = Limiter(Settings(), Redis(None)), Counter()
    for minute in range(60):
        clock.minute = minute
        assert await attempt(limiter, "school", f"right {minute}") is None
        while await attempt(limiter, "school", "ZZZZZZ", "wrong_code") == "wrong_code":
            tries[minute] += 1
    assert (tries[0], tries[59], tries.total()) == (600, 10, 1_800)


@pytest.mark.parametrize(
    "setting",
    [{"redis_url": "redis://:hunter/2@h:1"}, {"database_url": "postgresql://h:x/d"}, {"database_url": "sqlite://d"}],
)
def test_a_malformed_url_is_named_without_its_password(setting):
    with pytest.raises(Misconfigured, match="_URL: isn't a well-formed URL") as refusal:
        read_settings(**setting)
    assert "hunter" not in str(refusal.value)
