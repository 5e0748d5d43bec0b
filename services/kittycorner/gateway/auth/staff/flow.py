"""The browser's trip to the provider and back: the code flow, with PKCE, a state and a nonce."""

import hmac
from urllib.parse import urlencode, urlsplit

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.auth.staff import notices
from kittycorner.gateway.auth.staff.attempt import HOME, Attempt, ProviderFailed, our_path
from kittycorner.gateway.auth.staff.registration import CALLBACK_PATH
from kittycorner.gateway.auth.staff.sign_in import Browser
from kittycorner.runtime.logs import log

router = APIRouter(include_in_schema=False)


@router.get("/auth/sign-in")
async def begin_sign_in(call: ThisCall, next: str = HOME, another: str = "", moved: str = "") -> Response:
    sign_in = call.gateway.sign_in
    if sign_in is None:
        return notices.switched_off()
    public_url = sign_in.registration.public_url
    if call.request.headers.get("host") != urlsplit(public_url).netloc and not moved:
        # The cookie has to be set under the name that the provider will send the browser back to.
        query = urlencode({"next": our_path(next), "another": another[:1], "moved": 1})
        return _redirect(f"{public_url}/auth/sign-in?{query}")
    attempt = Attempt.towards(next)
    try:
        response = _redirect(await sign_in.provider.sign_in_url(attempt, another_account=bool(another)))
    except ProviderFailed as failure:
        return _failed(attempt, failure)
    sign_in.attempts.write(call.request, response, attempt)
    return response


@router.get(CALLBACK_PATH)
async def finish_sign_in(call: ThisCall, code: str = "", state: str = "", error: str = "") -> Response:
    sign_in = call.gateway.sign_in
    if sign_in is None:
        return notices.switched_off()
    if code and not state:
        # Clever's portal and ClassLink's begin a sign-in themselves. That code could be anybody's, so we begin our own.
        return _redirect("/auth/sign-in")
    attempt = sign_in.attempts.read(call.request)
    if attempt is None or not hmac.compare_digest(state.encode(), attempt.state.encode()):
        return notices.unfinished(attempt.next if attempt else HOME)
    await call.admit("sign_in")
    if error not in ("", "access_denied"):
        return _failed(attempt, ProviderFailed(f"it answered {error[:40]!r}"))
    if not code:
        return notices.unfinished(attempt.next)
    try:
        claims = await sign_in.provider.claims_for(attempt, code)
    except ProviderFailed as failure:
        return _failed(attempt, failure)
    account = await call.gateway.teachers.account_of(sign_in, call.request, claims)
    response: Response
    if member := sign_in.policy.member_for(account):
        log.info("staff signed in", owner=account.owner)
        response = _redirect(attempt.next)
        sign_in.accounts.write(call.request, response, account)
    else:
        # The claims' names show an operator what to configure. Their values may be a child's.
        log.info("not staff", claims=sorted(claims), email_verified=account.email is not None)
        response = notices.not_staff(account.name, attempt.next, email_unverified=account.email is None)
        sign_in.accounts.clear(call.request, response)
    if member and member.teacher:
        sign_in.browsers.write(call.request, response, Browser(owner=account.owner, id=account.browser))
    elif (earlier := sign_in.browsers.read(call.request)) and earlier.owner != account.owner:
        sign_in.browsers.clear(call.request, response)
    sign_in.attempts.clear(call.request, response)
    return response


@router.get(notices.STYLE_PATH)
async def read_notice_style() -> Response:
    return Response(notices.STYLE, media_type="text/css")


def _redirect(url: str) -> Response:
    return RedirectResponse(url, 303, {"Cache-Control": "no-store"})


def _failed(attempt: Attempt, failure: ProviderFailed) -> Response:
    log.warning("the sign-in provider failed", cause=str(failure))
    return notices.provider_failed(attempt.next)
