"""`kittycorner load` on a site with sign-in."""

import asyncio
import json

import pytest

from tests.integration.test_load import complaint, load


@pytest.mark.slow
async def test_it_opens_rooms_with_a_teachers_cookie_and_asks_for_one_otherwise(staff_site, device):
    cookie = (await device("Listed")).cookies["kittycorner-staff"]
    unsigned, garbled, signed = [
        await asyncio.to_thread(load, staff_site.url, "--tables", 1, "--json", *more)
        for more in ([], ["--teacher-cookie", "a\nb"], ["--teacher-cookie", cookie])
    ]
    assert "Give --teacher-cookie" in complaint(unsigned)
    assert "takes the value of" in complaint(garbled)
    assert (signed.returncode, json.loads(signed.stdout)["errors"]) == (0, 0)
