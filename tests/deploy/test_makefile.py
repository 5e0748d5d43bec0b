"""The Makefile's checks and `make up`, in a copy where Docker is a stub and the real proxy answers on loopback."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from dotenv import dotenv_values

from deploy.local.ports import LOOPBACK, free_port
from deploy.local.probes import http_answers
from deploy.local.programs import Program
from tests.deploy.proxy import Proxy
from tests.deploy.stand_ins import StandIns
from tests.deploy.tools import DEPLOY, DOMAIN, ROOT
from tests.rig.installed import require

CURL = Program("curl", package="curl")
ADDRESS = "127.0.0.2"  # Not the one that the proxy listens on, just as behind Docker's ports.
PROXY_COMMAND = ["caddy", "run", "--adapter", "caddyfile", "--config", "/etc/caddy/own.caddy"]


class Checkout:
    def __init__(self, stand_ins: StandIns):
        self.stand_ins = stand_ins
        self.folder = stand_ins.folder
        self.env_file = self.folder / ".env"
        for name in ("deploy", "web", "bin"):
            (self.folder / name).mkdir()
        for file in (ROOT / "Makefile", ROOT / "docker-compose.yml", *DEPLOY.glob("*.sh")):
            shutil.copy(file, self.folder / file.relative_to(ROOT))
        self.stub("docker", 'echo "docker $* with ${DOMAIN-no} domain in the shell"')
        self.stub("sleep", "")
        self.lead_every_name_to(free_port())

    def stub(self, program: str, script: str):
        file = self.folder / "bin" / program
        file.write_text(f"#!/bin/sh\n{script}\n")
        file.chmod(0o755)

    def lead_every_name_to(self, port: int, trusting: Path | None = None):
        trust = f"--cacert {trusting}" if trusting else ""
        self.stub("curl", f'exec {require(CURL)} --disable --connect-to ::{LOOPBACK}:{port} {trust} "$@"')

    def serve(self, domain: str, title="Kittycorner", trusted=True):
        (self.folder / "site").mkdir()
        for name in ("index.html", "servingz"):
            (self.folder / "site" / name).write_text(f"<title>{title}</title>")
        port = free_port()
        command = [sys.executable, "-m", "http.server", "--bind", LOOPBACK, "--directory", "site", str(port)]
        self.stand_ins.launch("gateway", command, {}).wait_until(lambda: http_answers(f"http://{LOOPBACK}:{port}/"))
        proxy = Proxy(self.stand_ins, {"command": PROXY_COMMAND, "environment": {"DOMAIN": domain}}, [port])
        self.lead_every_name_to(proxy.port, proxy.certificate if trusted else None)

    def make(self, *arguments: str, **variables: str) -> tuple[bool, str]:
        env = {"PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}", **variables}
        done = subprocess.run(["make", *arguments], cwd=self.folder, env=env, capture_output=True, text=True)
        return done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def checkout(tmp_path):
    with StandIns(tmp_path) as stand_ins:
        yield Checkout(stand_ins)


@pytest.mark.parametrize(("arguments", "variables"), [([f"DOMAIN={DOMAIN}"], {}), ([], {"DOMAIN": DOMAIN})])
def test_a_domain_replaces_that_of_a_trial_and_is_then_kept(checkout, arguments, variables):
    checkout.make(".env")
    trial = dotenv_values(checkout.env_file)
    assert trial["DOMAIN"] == "localhost"
    checkout.serve(DOMAIN)
    for worked, said in (checkout.make("up", *arguments, **variables), checkout.make("up", DOMAIN="")):
        assert worked, said
        assert said.endswith(f"with no domain in the shell\nKittycorner is ready at https://{DOMAIN}/\n")
        assert dotenv_values(checkout.env_file) == trial | {"DOMAIN": DOMAIN}
    assert checkout.env_file.stat().st_mode & 0o077 == 0


def test_an_ip_address_can_be_the_domain(checkout):
    checkout.serve(ADDRESS, trusted=False)
    worked, said = checkout.make("up", f"DOMAIN={ADDRESS}")
    assert worked, said
    assert f"ready at https://{ADDRESS}/ Caddy signed its own certificate" in said


@pytest.mark.parametrize(
    ("site", "why"),
    [
        (None, "can't open"),
        ({"trusted": False}, "doesn't trust the certificate"),
        ({"title": "Router"}, "another site"),
    ],
)
def test_it_fails_if_a_browser_would(checkout, site, why):
    if site:
        checkout.serve(DOMAIN, **site)
    worked, said = checkout.make("up", f"DOMAIN={DOMAIN}")
    assert (worked, why in said) == (False, True), said


def test_a_url_is_not_taken_for_a_domain(checkout):
    worked, said = checkout.make("up", f"DOMAIN=https://{DOMAIN}/")
    assert (worked, "a name or an IPv4 address alone" in said, checkout.env_file.exists()) == (False, True, False)


def test_a_misspelt_setting_stops_it_before_anything_starts(checkout):
    checkout.env_file.write_text("KITTYCORNER_SOLO=false\n# KITTYCORNER_OLD=1\nKITTYCORNER_KEEP_NAMES_DAY=1\n")
    worked, said = checkout.make("up")
    assert (worked, said.startswith("KITTYCORNER_KEEP_NAMES_DAY in .env isn't a setting")) == (False, True)


def test_only_a_node_that_can_build_the_site_is_accepted(checkout):
    def accepts(version):
        checkout.stub("node", f"echo v{version}")
        return checkout.make("need-node")[0]

    versions = ["18.20.0", "20.9.0", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"]
    assert list(filter(accepts, versions)) == ["20.19.0", "22.12.0", "24.0.0"]
