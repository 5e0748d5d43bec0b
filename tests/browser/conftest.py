"""Every browser test also fails on a console error, a breach of the page's policy, or a request to another site."""

from collections.abc import AsyncIterator

import pytest

from tests.browser.school import School, school_at


@pytest.fixture
async def school(browser, site) -> AsyncIterator[School]:
    async with school_at(browser, site.url) as opened:
        yield opened
