"""The plain pages that say why a sign-in didn't work."""

from html import escape
from urllib.parse import urlencode

from fastapi.responses import HTMLResponse

STYLE_PATH = "/auth/notice.css"
STYLE = """\
body { margin: 0; background: #f6f4ee; color: #22243a; font: 1.125rem/1.5 system-ui, sans-serif; }
main { max-width: 34rem; margin: 12vh auto 0; padding: 1.5rem; overflow-wrap: anywhere; }
h1 { line-height: 1.2; }
a { display: inline-block; margin-right: 1.5rem; padding: 0.5rem 0; color: #1f4bb8; font-weight: 600; }
"""
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Kittycorner</title>
<link rel="icon" href="/favicon.svg">
<link rel="stylesheet" href="{style}">
<main><h1>{title}</h1>{paragraphs}<p>{links}</p></main>
</html>
"""


def not_staff(name: str, next_path: str, email_unverified: bool) -> HTMLResponse:
    paragraphs = [
        f"You signed in as {name}, who isn't listed as a teacher or an operator here. We have kept nothing about you.",
        "Students don't need to sign in: join with the code on your teacher's screen.",
        "If you teach here, ask your IT team to add you.",
    ]
    if email_unverified:
        paragraphs[-1] += " Tell them that the sign-in service didn't confirm your email address."
    retry = _link("Use another account", next=next_path, another="1")
    return _notice(403, "This sign-in is for staff", paragraphs, retry)


def unfinished(next_path: str) -> HTMLResponse:
    why = "It was cancelled, took too long, or began in another tab. Signing in also needs cookies to be allowed."
    return _notice(400, "The sign-in didn't finish", [why], _link("Try again", next=next_path))


def provider_failed(next_path: str) -> HTMLResponse:
    paragraphs = [
        "Your school's sign-in service didn't answer as it should. Rooms that are open carry on as usual.",
        "If this keeps happening, tell your IT team. The reason is in Kittycorner's log.",
    ]
    return _notice(503, "We can't sign you in right now", paragraphs, _link("Try again", next=next_path))


def switched_off() -> HTMLResponse:
    why = "Nobody needs an account on this site."
    return _notice(404, "There is no sign-in here", [why], '<a href="/teach">Open a room</a>')


def _link(words: str, **query: str) -> str:
    return f'<a href="/auth/sign-in?{escape(urlencode(query))}">{words}</a>'


def _notice(status: int, title: str, paragraphs: list[str], link: str) -> HTMLResponse:
    page = _PAGE.format(
        title=escape(title),
        style=STYLE_PATH,
        paragraphs="".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs),
        links=f'{link} <a href="/">Join a room</a>',
    )
    return HTMLResponse(page, status, {"Cache-Control": "no-store"})
