"""Talking to the OpenID provider, through Authlib. Nothing is fetched until somebody signs in."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth
from httpx2 import HTTPError, create_ssl_context
from joserfc.errors import JoseError

from kittycorner.gateway.auth.staff.attempt import Attempt, ProviderFailed
from kittycorner.gateway.auth.staff.claims import GOOGLE_ISSUERS, Claims
from kittycorner.gateway.auth.staff.registration import Registration
from kittycorner.runtime.logs import log

TIMEOUT_SECONDS = 15
_ABOUT_THE_EMAIL = ("email", "email_verified", "xms_edov")


class Provider:
    def __init__(self, registration: Registration) -> None:
        self._registration = registration
        self._is_well_known = registration.is_google or registration.is_microsoft
        self._client: Any = OAuth().register(
            "provider",
            client_id=registration.client_id,
            client_secret=registration.client_secret,
            server_metadata_url=f"{registration.issuer}/.well-known/openid-configuration",
            client_kwargs={
                "scope": registration.scopes,
                "code_challenge_method": "S256",
                "timeout": TIMEOUT_SECONDS,
                # Authlib makes a client for each call, and each would load the certificates again on the event loop.
                "verify": create_ssl_context(),
            },
        )

    async def sign_in_url(self, attempt: Attempt, another_account: bool) -> str:
        # Classroom computers are shared, so offer a choice of accounts where the provider is known to have one.
        prompt = "select_account" if self._is_well_known else "login" if another_account else None
        async with _asking("for its settings"):
            await self._issuer()
            made = await self._client.create_authorization_url(
                self._registration.redirect_uri,
                state=attempt.state,
                nonce=attempt.nonce,
                code_verifier=attempt.verifier,
                **({"prompt": prompt} if prompt else {}),
                # Without it, Clever first asks people to search for their school.
                **({"district_id": self._registration.tenant} if self._registration.is_clever else {}),
            )
        return str(made["url"])

    async def claims_for(self, attempt: Attempt, code: str) -> Claims:
        async with _asking("who signed in"):
            issuers = list(GOOGLE_ISSUERS) if self._registration.is_google else [await self._issuer()]
            token = await self._client.fetch_access_token(
                self._registration.redirect_uri, code=code, code_verifier=attempt.verifier
            )
            claims = await self._client.parse_id_token(
                token, attempt.nonce, claims_options={"iss": {"essential": True, "values": issuers}}
            )
        if claims is None:
            raise ProviderFailed("it sent no ID token")
        more = await self._user_info(token | {"userinfo": claims})
        if "email" in claims and more.get("email") != claims["email"]:
            # A mark of trust belongs to the address that it came with.
            more = {name: value for name, value in more.items() if name not in _ABOUT_THE_EMAIL}
        return {**more, **claims}

    async def _issuer(self) -> str:
        issuer = str((await self._client.load_server_metadata()).get("issuer"))
        if issuer.rstrip("/") != self._registration.issuer:
            raise ProviderFailed(f"it calls itself {issuer}, which isn't KITTYCORNER_OIDC_ISSUER")
        return issuer

    async def _user_info(self, token: dict[str, Any]) -> Claims:
        """Some providers keep the ID token small, and give the email and groups only here."""
        # ClassLink's answer has no `sub`, so it would be refused. Its ID token has all that we need.
        needless = self._is_well_known or self._registration.is_classlink
        if needless or "userinfo_endpoint" not in self._client.server_metadata:
            return {}
        try:
            async with _asking("for the person's details"):
                return dict(await self._client.userinfo(token=token))
        except ProviderFailed as failure:
            log.warning("going on with the ID token alone", cause=str(failure))
            return {}


@asynccontextmanager
async def _asking(what: str) -> AsyncIterator[None]:
    """Keeps only an error's kind, since its text can quote a code or a token."""
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            yield
    except (AuthlibBaseError, JoseError) as error:
        raise ProviderFailed(f"asking {what}: {str(error.error)[:40]}") from None
    except (HTTPError, TimeoutError, ValueError, TypeError, RuntimeError) as error:
        raise ProviderFailed(f"asking {what}: {type(error).__name__}") from None
