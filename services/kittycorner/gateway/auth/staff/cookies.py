"""Signed cookies that expire. They are all there is of a sign-in, so any copy of the gateway can read one."""

import hashlib
from datetime import timedelta
from typing import Generic, TypeVar

from fastapi import Request, Response
from itsdangerous import BadData, TimestampSigner, URLSafeTimedSerializer
from pydantic import BaseModel, ValidationError

from kittycorner.gateway.auth.csrf import refuse_other_sites
from kittycorner.runtime.runtime import Runtime

ContentT = TypeVar("ContentT", bound=BaseModel)


class SignedCookie(Generic[ContentT]):
    def __init__(self, name: str, content: type[ContentT], lasts: timedelta, runtime: Runtime, key: bytes) -> None:
        self._name = f"kittycorner-{name}"
        self._content = content
        self._seconds = int(lasts.total_seconds())
        self._public_url = runtime.settings.public_url

        class SignerOnOurClock(TimestampSigner):
            def get_timestamp(self) -> int:
                return int(runtime.now().timestamp())

        self._serializer = URLSafeTimedSerializer(
            key, salt=name, signer=SignerOnOurClock, signer_kwargs={"digest_method": hashlib.sha256}
        )

    def read(self, request: Request) -> ContentT | None:
        """None if it is missing, forged or too old. Refuses a change that another site asked the browser for."""
        try:
            content = self._serializer.loads(request.cookies.get(self._name_for(request), ""), self._seconds)
            found = self._content.model_validate(content)
        except (BadData, ValidationError):
            return None
        refuse_other_sites(request, self._public_url)
        return found

    def write(self, request: Request, response: Response, content: ContentT) -> None:
        signed = self._serializer.dumps(content.model_dump(mode="json"))
        self._set(request, response, signed, self._seconds)

    def clear(self, request: Request, response: Response) -> None:
        refuse_other_sites(request, self._public_url)
        self._set(request, response, "", 0)

    def _set(self, request: Request, response: Response, value: str, seconds: int) -> None:
        # Lax and not Strict, since the browser comes back to us by a link from the provider's site.
        response.set_cookie(
            self._name_for(request), value, seconds, secure=self._is_secure(request), httponly=True, samesite="lax"
        )

    def _name_for(self, request: Request) -> str:
        # The prefix stops the district's other subdomains from planting a cookie of ours.
        return f"__Host-{self._name}" if self._is_secure(request) else self._name

    def _is_secure(self, request: Request) -> bool:
        return is_https(request, self._public_url)


def is_https(request: Request, public_url: str | None) -> bool:
    return request.scope["scheme"] == "https" or (public_url or "").startswith("https:")
