"""`make district`: runs NATS, PostgreSQL, Redis and the six services until it is told to stop."""

import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from deploy.local.district import District, check_machine, claimed
from deploy.local.errors import CannotStart
from deploy.local.log_echo import echoing, say
from deploy.local.ports import LOOPBACK

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def main(
    host: Annotated[str, typer.Option(help="The gateway's address. All else stays on loopback.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The gateway's port.")] = 8000,
    data: Annotated[Path, typer.Option(help="Where data and secrets stay between runs.")] = Path("district-data"),
    restore: Annotated[Path | None, typer.Option(help="A backup to restore before the services start.")] = None,
    options: Annotated[list[str] | None, typer.Argument(help="After `--`, options for `kittycorner restore`.")] = None,
) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, _interrupt_once)
    try:
        check_machine(host, port)
        with suppress(KeyboardInterrupt), claimed(data):
            _run(data.resolve(), host, port, restore, options or [])
    except (CannotStart, OSError) as error:
        sys.exit(str(error))


def _run(folder: Path, host: str, port: int, backup: Path | None, options: list[str]) -> None:
    district = District(folder, host, port)
    settings_file = folder / "secrets" / "env"
    district.write_settings(settings_file)
    with echoing(district.processes):
        try:
            if backup:
                district.restore(backup, options)
            district.start()
            say(f"\nThe district is ready at {district.url}\nCtrl-C stops it. Its settings are in {settings_file}\n")
            _keep_running(district)
        finally:
            district.stop()


def _keep_running(district: District) -> NoReturn:
    while True:
        time.sleep(1)
        if stopped := [process.name for process in district.processes if not process.running]:
            say(f"Starting again: {', '.join(stopped)}")
            district.start()


def _interrupt_once(*_: object) -> NoReturn:
    # A signal often comes twice, from the terminal and from make, and the second must not cut the shutdown short.
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


if __name__ == "__main__":
    typer.run(main)
