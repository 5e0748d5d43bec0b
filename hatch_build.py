"""Builds the web app into every wheel, so that an installed Kittycorner needs no Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

SITE = "kittycorner/gateway/site"


class WebAppHook(BuildHookInterface[WheelBuilderConfig]):
    _workshop: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout serves the site that `make` builds in place.
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Kittycorner needs Node 20.19+ or 22.12+, with npm on PATH.")

        # A copy, because `npm ci` and the build would wipe folders that a running checkout is using.
        self._workshop = tempfile.TemporaryDirectory(prefix="kittycorner-web-")
        workshop = Path(self._workshop.name)
        web = shutil.copytree(Path(self.root, "web"), workshop / "web", ignore=shutil.ignore_patterns("node_modules"))
        subprocess.run([npm, "ci", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
        build_data["force_include"][str(workshop / "services" / SITE)] = SITE

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._workshop:
            self._workshop.cleanup()
