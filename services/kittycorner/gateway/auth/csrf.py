"""A browser sends our cookies whichever page asks it to, so a change has to come from one of our own pages."""

from urllib.parse import urlsplit

from fastapi import Request

from kittycorner.eventsourcing.core.refusal import Refused


def refuse_other_sites(request: Request, public_url: str | None) -> None:
    if request.method not in ("GET", "HEAD") and not _is_from_us(request, public_url):
        raise Refused("other_site")


def _is_from_us(request: Request, public_url: str | None) -> bool:
    headers = request.headers
    # SameSite alone would trust the district's other subdomains, where students may have pages.
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] == "same-origin"
    origin = headers.get("origin")
    if origin is None:
        # Browsers always name one with a change, so this is a program that holds the cookie itself.
        return True
    if origin == "null":
        # Our pages send no referrer, for which old browsers hide the origin too. No other site can add a header.
        return "idempotency-key" in headers
    return origin.partition("://")[2] in (headers.get("host"), urlsplit(public_url or "").netloc or None)
