"""Who may use the console: an operator who has signed in, or a browser that has shown the operator token."""

import hmac
from datetime import timedelta

from fastapi import Request

from kittycorner.domain.shared.actor import Actor
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.gateway.auth.staff.cookies import SignedCookie
from kittycorner.gateway.auth.staff.sign_in import SignIn
from kittycorner.runtime.runtime import Runtime

SHORTEST_TOKEN = 16


class Operator(Message):
    id: str
    """For the log, which never holds a name."""
    name: str
    email: str | None = None

    @property
    def actor(self) -> Actor:
        """The audit trail has to say who it was, so it takes the address where the provider has verified one."""
        return Actor.operating_as(self.email or self.id)


class ConsoleAccess:
    def __init__(self, runtime: Runtime, secret_key: str, sign_in: SignIn | None) -> None:
        settings = runtime.settings
        token = settings.operator_token.get_secret_value().strip() if settings.operator_token else None
        if token is not None and len(token) < SHORTEST_TOKEN:
            raise Misconfigured(f"KITTYCORNER_OPERATOR_TOKEN: use at least {SHORTEST_TOKEN} random characters.")
        self.takes_token = token is not None
        self.takes_sign_in = sign_in is not None and sign_in.policy.has_operators
        self._sign_in = sign_in
        self._secret_key = secret_key.encode()
        self._digest = self._hash(token or "")
        # Signed with the token's digest, so changing the token shuts out every browser that showed the old one.
        self.passes = SignedCookie("console", Operator, timedelta(hours=settings.sign_in_hours), runtime, self._digest)

    def holder_of(self, token: str) -> Operator:
        if not self.takes_token:
            raise Refused("console_closed", "This site has no operator token.")
        # Digests have one length, so the comparison doesn't give away the token's.
        if not hmac.compare_digest(self._hash(token.strip()), self._digest):
            raise Refused("wrong_operator_token")
        return Operator(id="token", name="Operator token")

    def find_operator(self, request: Request) -> Operator | None:
        member = self._sign_in.member(request) if self._sign_in else None
        if member and member.operator:
            return Operator(id=member.account.owner, name=member.account.name, email=member.account.email)
        return self.passes.read(request) if self.takes_token else None

    def operator(self, request: Request) -> Operator:
        if found := self.find_operator(request):
            return found
        if not self.takes_token and not self.takes_sign_in:
            raise Refused("console_closed")
        if self._sign_in and self._sign_in.member(request):
            raise Refused("not_an_operator")
        raise Refused("sign_in_needed", "Sign in to the console first.")

    def _hash(self, token: str) -> bytes:
        return hmac.digest(self._secret_key, f"operator token\n{token}".encode(errors="replace"), "sha256")
