"""A kept-alive connection that only posts moves. aiohttp's client would take a tenth of the cores that we measure."""

import asyncio
import json
import secrets
from http import HTTPStatus

from httptools import HttpParserError, HttpResponseParser

from kittycorner.tools.load.client import ANSWER_SECONDS, Client, Unsuccessful
from kittycorner_engine import Cells


class _Exchange(asyncio.Protocol):
    """One request at a time. httptools calls the `on_` methods."""

    def __init__(self) -> None:
        self.answer: asyncio.Future[tuple[int, bytes]] | None = None
        self._parser = HttpResponseParser(self)
        self._body = b""

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except HttpParserError:
            self._fail("its answer isn't HTTP")

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail("it closed the connection")

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        body, self._body = self._body, b""
        if self.answer and not self.answer.done():
            self.answer.set_result((self._parser.get_status_code(), body))

    def _fail(self, cause: str) -> None:
        if self.answer and not self.answer.done():
            self.answer.set_exception(ConnectionError(0, cause))


class MoveLine:
    def __init__(self, client: Client, table: str) -> None:
        self._client = client
        self._head = (
            f"POST /api/tables/{table}/moves HTTP/1.1\r\n"
            f"Host: {client.url.host_port_subcomponent}\r\nContent-Type: application/json\r\n"
        )
        self._open: tuple[asyncio.Transport, _Exchange] | None = None

    async def post(self, token: str, turn: int, cells: Cells) -> None:
        body = json.dumps({"turn": turn, "cells": cells})
        request = (
            f"{self._head}Authorization: Bearer {token}\r\nIdempotency-Key: {secrets.token_hex(16)}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        with self._client.reaching():
            async with asyncio.timeout(ANSWER_SECONDS):
                transport, exchange = await self._connection()
                exchange.answer = asyncio.get_running_loop().create_future()
                transport.write(request.encode())
                status, answer = await exchange.answer
        if status != HTTPStatus.OK:
            raise Unsuccessful(status, answer)

    def close(self) -> None:
        if self._open:
            self._open[0].close()

    async def _connection(self) -> tuple[asyncio.Transport, _Exchange]:
        if self._open is None or self._open[0].is_closing():
            url, loop = self._client.url, asyncio.get_running_loop()
            self._open = await loop.create_connection(
                _Exchange, url.raw_host or "", url.port or 0, ssl=url.scheme == "https" or None
            )
        return self._open
