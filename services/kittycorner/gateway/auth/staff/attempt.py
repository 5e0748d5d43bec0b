"""A sign-in that has begun: what the browser carries to the provider and back."""

import re
import secrets
from typing import Self

from kittycorner.eventsourcing.core.message import Message

HOME = "/teach"
# Browsers read "//host" and "/\host" as other sites, and drop tabs and newlines before they look.
_OUR_PATH = re.compile(r"/(?!/|auth/)[A-Za-z0-9/_.~?&=%#-]{0,200}")


class Attempt(Message):
    state: str
    nonce: str
    verifier: str
    next: str

    @classmethod
    def towards(cls, wanted: str) -> Self:
        state, nonce, verifier = (secrets.token_urlsafe(32) for _ in range(3))
        return cls(state=state, nonce=nonce, verifier=verifier, next=our_path(wanted))


class ProviderFailed(Exception):
    """The provider is down, or its answer can't be trusted. The message is safe to log."""


def our_path(wanted: str) -> str:
    return wanted if _OUR_PATH.fullmatch(wanted) else HOME
