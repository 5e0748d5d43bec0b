"""Runs the proxy's own files on loopback, with a certificate that the test makes."""

import ssl
from collections.abc import Sequence
from pathlib import Path
from socket import create_connection

import httpx
from websockets.sync.client import ClientConnection, connect

from deploy.local.ports import LOOPBACK, free_port
from deploy.local.probes import http_answers
from deploy.local.programs import Program
from tests.deploy.stand_ins import StandIns, rewrite
from tests.deploy.tools import CADDY, DEPLOY, run
from tests.rig.installed import expect, require

OPENSSL = Program("openssl", package="openssl")


class Proxy:
    def __init__(self, stand_ins: StandIns, container: dict, gateway_ports: Sequence[int]):
        folder = stand_ins.folder / "caddy"
        self.domain = container["environment"]["DOMAIN"]
        self.certificate = _make_certificate(folder / "certificates", self.domain)
        self.tls = ssl.create_default_context(cafile=self.certificate)
        self.port = free_port()
        self.plain_port = free_port()
        # Here the copies share an address, so each is looked up with its own port.
        lookups = "".join(f"a {LOOPBACK} {port}\n" for port in gateway_ports)
        self.changes = {
            "/etc/caddy": folder,
            "a gateway 8000 {\n\trefresh 5s\n": f"multi {{\n{lookups}",
            "grafana:3000": f"{LOOPBACK}:{free_port()}",
            "8080": free_port(),
            "admin off": f"admin off\ndefault_bind {LOOPBACK}\nhttp_port {self.plain_port}\nhttps_port {self.port}",
        }
        for file in (DEPLOY / "proxy").glob("*.caddy"):
            (folder / file.name).write_text(rewrite(file.read_text(), self.changes))

        arguments = [rewrite(argument, self.changes) for argument in container["command"][1:]]
        assert arguments[-1].endswith("own.caddy"), "Any other file would ask a real authority for a certificate."
        self.process = stand_ins.launch("proxy", [expect(CADDY), *arguments], caddy_env(folder, container))
        self.process.wait_until(lambda: http_answers(f"http://{LOOPBACK}:{self.changes['8080']}/"))
        self.process.wait_until(lambda: "serving initial configuration" in self.process.output())

    def client(self) -> httpx.Client:
        def name_the_site(request):
            request.extensions["sni_hostname"] = self.domain

        return httpx.Client(
            base_url=f"https://{LOOPBACK}:{self.port}",
            headers={"Host": self.domain},
            verify=self.tls,
            event_hooks={"request": [name_the_site]},
            timeout=30,
            trust_env=False,
        )

    def socket(self, path: str) -> ClientConnection:
        # Given a connection, the client takes only the site's name from the URL, and looks nothing up.
        connection = create_connection((LOOPBACK, self.port))
        return connect(f"wss://{self.domain}{path}", sock=connection, ssl=self.tls, proxy=None)


def caddy_env(home: Path, container: dict) -> dict[str, str]:
    return {"HOME": str(home), **container["environment"]}


def _make_certificate(folder: Path, domain: str) -> Path:
    folder.mkdir(parents=True)
    key = ["-newkey", "rsa:2048", "-nodes", "-keyout", folder / "key.pem"]
    kind = "IP" if domain[-1].isdigit() else "DNS"
    name = ["-subj", f"/CN={domain}", "-addext", f"subjectAltName={kind}:{domain}"]
    run(require(OPENSSL), "req", "-x509", *key, *name, "-days", "1", "-out", folder / "certificate.pem")
    return folder / "certificate.pem"
