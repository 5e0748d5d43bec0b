"""Gets the programs that tests need: installs them as root, and otherwise skips loudly.

`python -m tests.rig.installed` installs them ahead of a run, so that no test's time limit pays for a download.
`--all` adds the browsers that only the slow tests use.
"""

import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

import pytest

from deploy.local.programs import NATS, POSTGRES, REDIS, MissingProgram, Program, is_root
from tests.rig.containers import docker_answers

CHROMIUM = Program("chromium", package="chromium", other_names=("chromium-browser", "google-chrome"))
# The same engine without a browser's own interface, which costs more to start than most tests do to run.
HEADLESS_SHELL = Program("chromium-headless-shell", package="chromium-headless-shell")
FIREFOX = Program("firefox-esr", package="firefox-esr")
WEBKIT_DRIVER = Program("WebKitWebDriver", package="webkit2gtk-driver")
# WebKitGTK has no headless mode, so it draws on a virtual display.
XVFB_RUN = Program("xvfb-run", package="xvfb")
XAUTH = Program("xauth", package="xauth")


def require(program: Program) -> Path:
    install_missing(program)
    return expect(program)


def expect(program: Program) -> Path:
    """For a program that is not ours to install: apt lacks it, or would start it as a system service."""
    try:
        return program.path()
    except MissingProgram as missing:
        unavailable(str(missing))


def unavailable(reason: str) -> NoReturn:
    if os.environ.get("CI"):
        pytest.fail(f"CI may not skip this test: {reason}", pytrace=False)
    pytest.skip(reason)


@functools.cache
def install_missing(*programs: Program) -> None:
    packages = [program.package for program in programs if program.find() is None]
    if not (packages and is_root() and shutil.which("apt-get")):
        return
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # A failure shows in apt's output, and then as a skip that names the package.
    for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
        subprocess.run(["apt-get", "-qq", *arguments], env=env, stdin=subprocess.DEVNULL, check=False)


if __name__ == "__main__":
    install_missing(CHROMIUM, *(() if docker_answers() else (NATS, POSTGRES, REDIS)))
    install_missing(HEADLESS_SHELL)
    if "--all" in sys.argv:
        install_missing(FIREFOX, WEBKIT_DRIVER, XVFB_RUN, XAUTH)
