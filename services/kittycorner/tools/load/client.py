"""The HTTP side of the public API, with every failure put into one line."""

import json
import re
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus
from typing import Any

from aiohttp import ClientError, ClientSession, ClientTimeout, DummyCookieJar, TCPConnector
from tenacity import retry, retry_if_exception, stop_after_delay, wait_fixed
from yarl import URL

from kittycorner.runtime.failure import Failure

ANSWER_SECONDS = 30
# The site's rate limits are per minute, so this is long enough for any of them to reset.
LIMITED_SECONDS = 130
LIMITED_RETRY_SECONDS = 1
STAFF_COOKIE = "kittycorner-staff"


class HttpError(Failure):
    def __init__(self, status: int, body: bytes) -> None:
        self.status = status
        try:
            problem = json.loads(body)
            self.code, detail = str(problem["code"]), str(problem["detail"])
        except (ValueError, KeyError, TypeError):
            self.code, detail = "", "Is it a Kittycorner?"
        super().__init__(f"The site answered {status} {self.code}".rstrip() + f". {detail}")


def _is_rate_limited(error: BaseException) -> bool:
    return isinstance(error, HttpError) and error.status == HTTPStatus.TOO_MANY_REQUESTS


class Client:
    def __init__(self, url: URL, session: ClientSession, cookies: str = "") -> None:
        self._cookies = cookies
        self.url = url
        self.session = session

    async def send(self, method: str, path: str, token: str = "", body: object = None, key: str = "") -> bytes:
        """Sends one request, as a browser would. The answer isn't parsed, since most go unread."""
        headers = {"Idempotency-Key": key or secrets.token_hex(16)} if method == "POST" else {}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if self._cookies and path == "rooms":
            headers["Cookie"] = self._cookies
        with self.reaching():
            async with self.session.request(
                method, self.url.with_path(f"/api/{path}"), json=body, headers=headers, allow_redirects=False
            ) as response:
                answer = await response.read()
        if response.status >= HTTPStatus.MULTIPLE_CHOICES:
            raise HttpError(response.status, answer)
        return answer

    @retry(
        retry=retry_if_exception(_is_rate_limited),
        stop=stop_after_delay(LIMITED_SECONDS),
        wait=wait_fixed(LIMITED_RETRY_SECONDS),
        reraise=True,
    )
    async def ask(self, method: str, path: str, token: str = "", body: object = None) -> Any:
        """The parsed answer, after waiting out any rate limit."""
        try:
            return json.loads(await self.send(method, path, token, body))
        except ValueError:
            raise Failure(f"{self.url} didn't answer in JSON. Is it a Kittycorner?") from None

    @contextmanager
    def reaching(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            raise Failure(f"{self.url} didn't answer within {ANSWER_SECONDS} seconds.") from None
        except (ClientError, OSError) as error:
            cause = getattr(error, "strerror", None) or getattr(error, "message", None) or type(error).__name__
            raise Failure(f"Can't reach {self.url}: {' '.join(str(cause).split())}") from None


@asynccontextmanager
async def client_of(address: str, teacher_cookie: str = "") -> AsyncIterator[Client]:
    url, cookies = _site(address), teacher_cookie and _cookie_header(teacher_cookie)
    async with ClientSession(
        connector=TCPConnector(limit=0, keepalive_timeout=60),
        cookie_jar=DummyCookieJar(),
        timeout=ClientTimeout(total=ANSWER_SECONDS),
    ) as session:
        yield Client(url, session, cookies)


def _cookie_header(given: str) -> str:
    """The cookie has a longer name on a site with HTTPS, and a proxy may hide which kind this is."""
    if not (match := re.fullmatch(rf"(?:(?:__Host-)?{STAFF_COOKIE}=)?([\w.-]+)", given.strip(), re.ASCII)):
        raise Failure(f"--teacher-cookie takes the value of a signed-in browser's {STAFF_COOKIE} cookie.")
    return f"{STAFF_COOKIE}={match[1]}; __Host-{STAFF_COOKIE}={match[1]}"


def _site(address: str) -> URL:
    try:
        url = URL(address)
        if url.scheme in ("http", "https") and url.host:
            return url.origin()
    except ValueError:
        pass
    raise Failure("The site's address has to look like http://127.0.0.1:8000 or https://example.org.")
