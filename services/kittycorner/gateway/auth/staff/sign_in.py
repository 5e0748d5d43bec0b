"""Sign-in's parts, wired together from the settings."""

import hmac
from datetime import timedelta

from fastapi import Request

from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.auth.staff.attempt import Attempt
from kittycorner.gateway.auth.staff.claims import Claims
from kittycorner.gateway.auth.staff.cookies import SignedCookie
from kittycorner.gateway.auth.staff.policy import Account, Policy, StaffMember
from kittycorner.gateway.auth.staff.registration import Registration, registration_in
from kittycorner.gateway.auth.tokens import new_browser
from kittycorner.runtime.runtime import Runtime

TIME_TO_SIGN_IN = timedelta(minutes=15)
# As long as the cookies that back a browser's tokens.
BROWSER_REMEMBERED = timedelta(days=400)


class Browser(Message):
    """It outlasts each sign-in, so that signing out also ends the tokens from the teacher's earlier ones."""

    owner: str
    id: str


class SignIn:
    def __init__(self, registration: Registration, runtime: Runtime, secret_key: str) -> None:
        # Imported here, so that a site without sign-in doesn't load Authlib and its cryptography.
        from kittycorner.gateway.auth.staff.provider import Provider

        settings = runtime.settings
        self.registration = registration
        self.provider = Provider(registration)
        self._now = runtime.now
        self._secret_key = secret_key.encode()
        self.policy = Policy(settings, lambda text: self._hash("staff", text).hex()[:32])
        # A cookie records which rules its holder met, so a change of rules has to sign everybody out.
        rules = (settings.teacher_claim, settings.operator_claim, settings.oidc_trust_email, settings.oidc_tenant)
        key = self._hash("cookies", registration.issuer, repr(rules))
        self.attempts = SignedCookie("sign-in", Attempt, TIME_TO_SIGN_IN, runtime, key)
        self.accounts = SignedCookie("staff", Account, timedelta(hours=settings.sign_in_hours), runtime, key)
        self.browsers = SignedCookie("browser", Browser, BROWSER_REMEMBERED, runtime, self._hash("browsers"))

    def account_of(self, claims: Claims) -> Account:
        """Rooms belong to the provider's subject, which unlike an email never changes hands."""
        owner = self._hash("owner", self.registration.issuer, str(claims["sub"])).hex()[:32]
        return self.policy.account_of(owner, new_browser(), claims, self._now())

    def browser(self, request: Request) -> Browser | None:
        """That of the teacher who last signed in here, unless they signed out."""
        if browser := self.browsers.read(request):
            return browser
        # Someone who was made a teacher after they signed in has only the other cookie.
        member = self.member(request)
        return Browser(owner=member.account.owner, id=member.account.browser) if member and member.teacher else None

    def member(self, request: Request) -> StaffMember | None:
        account = self.accounts.read(request)
        return self.policy.member_for(account) if account else None

    def teacher(self, request: Request) -> StaffMember:
        member = self.member(request)
        if member is None:
            raise Refused("sign_in_needed")
        if not member.teacher:
            raise Refused("not_a_teacher")
        return member

    def _hash(self, *parts: str) -> bytes:
        return hmac.digest(self._secret_key, "\n".join(parts).encode(errors="replace"), "sha256")


def sign_in_for(runtime: Runtime, secret_key: str) -> SignIn | None:
    registration = registration_in(runtime.settings)
    return SignIn(registration, runtime, secret_key) if registration else None
