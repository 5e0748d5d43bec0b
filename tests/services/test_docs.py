"""The links, commands, flags and settings that the README and the docs show are real."""

import re
import shlex
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from markdown_it.token import Token
from typer.main import get_command

from kittycorner.cli.main import app
from kittycorner.runtime.settings import PREFIX, Settings

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "web/README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROGRAM = get_command(app)
FLAGS_OF_OTHER_PROGRAMS = {"--scale", "--nats", "--of"}

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@every_page
def test_relative_links_and_their_anchors_resolve(page):
    assert [link for link in links_in(page) if not resolves(page, link)] == []


def test_the_readme_links_to_every_page():
    linked = {ROOT / urlsplit(link).path for link in links_in(ROOT / "README.md")}
    assert set((ROOT / "docs").glob("*.md")) - linked == set()


@every_page
def test_commands_and_their_flags_exist(page):
    assert [word for line in code_in(page) for word in unknown_words(line)] == []


@pytest.mark.parametrize(
    ("line", "unknown"),
    [
        ("kittycorner backup FILE --without-names", []),
        ("kittycorner back-up FILE", ["back-up"]),
        (".venv/bin/kittycorner rooms --limit=5 --replace | head --lines 2", ["--replace"]),
        ('kittycorner match "kittycorner gtp --depth 3" "pentobi-gtp --book x"', ["--depth"]),
        ("kubectl -n kittycorner exec deploy/lobby -- kittycorner roms", ["roms"]),
        ("docker compose run --rm lobby restore FILE --force", ["--force"]),
        ("--with-notes", ["--with-notes"]),
    ],
)
def test_a_wrong_command_or_flag_is_noticed(line, unknown):
    assert list(unknown_words(line)) == unknown


def test_the_docs_name_every_setting_and_no_others():
    code = "\n".join(line for page in PAGES for line in code_in(page))
    settings = {name.upper() for name in Settings.model_fields}
    assert {name for name in settings if not re.search(rf"\b({PREFIX})?{name}\b", code)} == set()
    assert set(re.findall(rf"{PREFIX}([A-Z_]+)", code)) - settings <= {"REFERENCE_DIR"}


@cache
def tokens_of(page: Path) -> list[Token]:
    blocks = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def links_in(page: Path) -> Iterator[str]:
    for token in tokens_of(page):
        yield from (str(token.attrs[name]) for name in ("href", "src") if name in token.attrs)
        if token.type in ("html_block", "html_inline"):
            yield from re.findall(r'(?:href|src)="([^"]*)"', token.content)


def resolves(page: Path, link: str) -> bool:
    url = urlsplit(link)
    target = page.parent / unquote(url.path) if url.path else page
    return bool(url.scheme) or (target.exists() and (not url.fragment or unquote(url.fragment) in anchors_of(target)))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    tokens = tokens_of(page)
    headings = (tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def code_in(page: Path) -> Iterator[str]:
    for token in tokens_of(page):
        if token.type == "code_inline" or (token.type == "fence" and token.info == "sh"):
            yield from token.content.replace("\\\n", " ").splitlines()


def unknown_words(line: str) -> Iterator[str]:
    """Commands and flags in a line of shell. A flag that is shown by itself may belong to any command."""
    if re.match(r"--\w", line):
        known = FLAGS_OF_OTHER_PROGRAMS.union(*map(flags_of, (PROGRAM, *PROGRAM.commands.values())))
        yield from (flag for flag in flags_in(line.split()) if flag not in known)
    # Compose runs the image's entry point, which is `kittycorner`.
    line = re.sub(r"^docker compose run .* lobby ", "kittycorner ", line)
    if found := re.search(r"(?:^|bin/|\| |&& |-- |exec \w+ )kittycorner (.*)", line):
        words = shlex.split(re.split(r" [|>&]", found[1])[0], comments=True)
        command = PROGRAM if words[0].startswith("-") else PROGRAM.commands.get(words[0])
        yield from (flag for flag in flags_in(words) if flag not in flags_of(command)) if command else words[:1]
        for quoted in (word for word in words if " " in word):
            yield from unknown_words(quoted)


def flags_in(words: list[str]) -> list[str]:
    return [word.partition("=")[0] for word in words if re.match(r"--?[a-z]", word)]


def flags_of(command) -> set[str]:
    return {"--help", *(flag for option in command.params for flag in (*option.opts, *option.secondary_opts))}
