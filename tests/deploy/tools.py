"""Reads the deployment files through the tools that would run them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import yaml
from dotenv import dotenv_values

from deploy.local.programs import Program
from tests.rig.installed import expect, unavailable

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
DOMAIN = "games.example.org"

CADDY = Program("caddy", package="caddy")
KUSTOMIZE = Program("kustomize", package="kustomize (conda-forge has it)")
PROMTOOL = Program("promtool", package="prometheus")


def run(*command, **options) -> str:
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, f"{command} failed:\n{result.stdout}{result.stderr}"
    return result.stdout


def write_env(file: Path) -> dict[str, str]:
    run("sh", DEPLOY / "write-env.sh", file, DOMAIN)
    return dotenv_values(file)


def compose_config(env_file: Path) -> subprocess.CompletedProcess[str]:
    command = [*_compose(), "--env-file", env_file, "--profile", "monitoring", "config", "--format", "json"]
    # Compose prefers the shell's variables to the file's.
    env = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def compose_services(env_file: Path) -> dict[str, dict]:
    result = compose_config(env_file)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["services"]


def kubernetes_objects() -> list[dict]:
    return list(yaml.safe_load_all(run(expect(KUSTOMIZE), "build", DEPLOY / "kubernetes")))


def _compose() -> list[str]:
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]):
            usage = subprocess.run([*command, "config", "--help"], capture_output=True, text=True).stdout
            if "--profiles" in usage and "--format" in usage:
                return command
    return unavailable("Docker Compose 2 is not installed. Install the package docker-compose (conda-forge has it).")
