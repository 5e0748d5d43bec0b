"""The commands and their options. Each imports its work only when it runs, so that all start quickly."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kittycorner.cli import operators as operators_commands
from kittycorner.cli.operators.options import AsJson, Data
from kittycorner.eventsourcing.errors import Misconfigured, Outage
from kittycorner.runtime.failure import Failure, printable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True, rich_markup_mode=None)

Host = Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 opens it to your network.")]
Port = Annotated[int, typer.Option(min=0, max=65_535)]
AS_PENTOBI = "Accepted so that Pentobi's command lines work. It changes nothing."


class ServiceName(StrEnum):
    gateway = "gateway"
    lobby = "lobby"
    table = "table"
    timer = "timer"
    scoreboard = "scoreboard"
    computer = "computer"


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"kittycorner {version('kittycorner')}")
        raise typer.Exit


@app.callback()
def kittycorner(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Blokus for a whole class. Settings come from KITTYCORNER_* environment variables."""


@app.command()
def serve(host: Host = "127.0.0.1", port: Port = 8000, data: Data = None) -> None:
    """Run every service in one process. It needs no other server."""
    from kittycorner.cli import serving
    from kittycorner.runtime.settings import read_settings

    serving.serve(read_settings(data=data), host, port)


@app.command()
def service(name: ServiceName, host: Host = "127.0.0.1", port: Port = 8000) -> None:
    """Run one service, on NATS. All but the gateway serve only health and metrics on their port."""
    from kittycorner.cli import serving
    from kittycorner.runtime.settings import read_settings

    serving.service(read_settings(), name.value, host, port)


@app.command()
def replay(
    source: Annotated[str, typer.Argument(metavar="FILE_OR_TABLE_ID")],
    data: Data = None,
    at: Annotated[int | None, typer.Option(min=0, help="Stop after this many moves.")] = None,
    game: Annotated[int | None, typer.Option(min=1, help="Which game, in a file that holds several.")] = None,
    svg: Annotated[Path | None, typer.Option(help="Also write the position to this file, as a picture.")] = None,
    as_json: AsJson = False,
) -> None:
    """Draw a board. It takes a .blksgf file, an exported log or a stored table."""
    from kittycorner.cli.replay import show_replay

    show_replay(source, data, at, game, svg, as_json)


@app.command()
def load(
    url: Annotated[str, typer.Argument(metavar="URL")],
    tables: Annotated[int, typer.Option(min=1, max=10_000, help="Tables of four to seat.")] = 10,
    pause: Annotated[float, typer.Option(min=0, max=500, help="Seconds from each of a table's moves to its next.")] = 0,
    seconds: Annotated[float, typer.Option(min=0, help="End the games that are unfinished after this long.")] = 600,
    sockets: Annotated[bool, typer.Option(help="Without them, poll as browsers do behind a strict proxy.")] = True,
    teacher_cookie: Annotated[
        str, typer.Option(envvar="TEACHER_COOKIE", help="With sign-in on: a teacher's kittycorner-staff cookie.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Time moves on a site of your own. It plays a Classic game at each table, as browsers do."""
    from kittycorner.tools.load.command import Load, run_load

    run_load(Load(url, tables, pause, seconds, sockets, teacher_cookie), as_json)


@app.command()
def gtp(
    game: Annotated[str, typer.Option("--game", "-g", help="A variant's id, such as duo.")] = "classic",
    level: Annotated[
        int | None, typer.Option("--level", "-l", min=1, max=9, help="Without a level, it looks one move ahead.")
    ] = None,
    style: Annotated[str | None, typer.Option(help="With a level: blocker, sprinter, builder or trickster.")] = None,
    seed: Annotated[int | None, typer.Option("--seed", "-r", help="Makes play repeatable.")] = None,
    seconds: Annotated[float | None, typer.Option(help="The most for each move. Without a level, it is 9.")] = None,
    threads: Annotated[int, typer.Option(min=1, help=AS_PENTOBI)] = 1,
    nobook: Annotated[bool, typer.Option("--nobook", help=AS_PENTOBI)] = False,
    noresign: Annotated[bool, typer.Option("--noresign", help=AS_PENTOBI)] = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help=AS_PENTOBI)] = False,
) -> None:
    """Speak the Go Text Protocol on standard input and output."""
    from kittycorner.cli.gtp import speak_gtp

    speak_gtp(game, level, style, seed, seconds)


@app.command()
def match(
    first: Annotated[str, typer.Argument(help="An engine's command line. The figures are from its side.")],
    second: Annotated[str, typer.Argument(help="Its opponent's command line.")],
    game: Annotated[str, typer.Option(help="A variant's id.")] = "duo",
    games: Annotated[int, typer.Option(min=1)] = 20,
    seed: Annotated[int | None, typer.Option(min=0, help="For the first game. Each next game adds one.")] = None,
    out: Annotated[Path, typer.Option(help="The folder to save the games in.")] = Path("match-games"),
    timeout: Annotated[int, typer.Option(min=1, max=86_400, help="Seconds to wait for an answer.")] = 600,
    until_significant: Annotated[
        bool, typer.Option("--until-significant", help="Stop as soon as one engine is clearly the stronger.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Play two engines against each other. They speak the Go Text Protocol."""
    from kittycorner.tools.match.command import run_match

    run_match((first, second), game, games, seed, out, timeout, as_json, until_significant)


@app.command()
def train(
    out: Annotated[Path, typer.Option(help="The folder to write the networks in.")],
    names: Annotated[list[str] | None, typer.Argument(metavar="[RUN]...", help="By default, all.")] = None,
    runs: Annotated[Path | None, typer.Option("--lessons", help="Your own file of training runs.")] = None,
) -> None:
    """Learn the computer's networks from games against itself."""
    from kittycorner.tools.train import run_training

    run_training(names or [], out, runs)


@app.command()
def challenges(
    out: Annotated[Path, typer.Option(help="The file to write them in.")],
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="By default, all.")] = None,
) -> None:
    """Find, prove and grade the challenges. The same ids always give the same ones."""
    from kittycorner.tools.challenges.command import write_challenges

    write_challenges(ids or [], out)


@app.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from kittycorner.gateway.app import create_app

    print(json.dumps(create_app(None).openapi(), indent=2))


operators_commands.register(app)


def main() -> None:
    try:
        app()
    except (Failure, Misconfigured, Outage) as failure:
        sys.exit(f"kittycorner: {printable(str(failure))}")
    except KeyboardInterrupt:
        sys.exit(130)
