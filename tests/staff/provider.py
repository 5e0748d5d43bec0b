"""A real OpenID provider on loopback, and the people who have accounts there."""

import json
import ssl
from contextlib import contextmanager
from pathlib import Path

import httpx

from deploy.local.ports import free_port
from deploy.local.process import Process
from tests.rig import failure_logs

PUBLIC_URL = "https://games.example"
CLIENT_SECRET = "the-client-secret"
# Unused on loopback, but without one every client spends a while loading certificates.
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def person(name, **claims):
    return {"name": f"{name} Moreno", "email": f"{name.lower()}@district.example", "email_verified": True, **claims}


PEOPLE = {
    **{name: person(name) for name in ("Listed", "Filed", "Operator", "<b>Bold</b>")},
    "Grouped": person("Grouped", groups=["all", "teachers"], campus="Hill School"),
    "Leaver": person("Leaver"),
    "Student": person("Student", groups=["all", "students"]),
    "Impostor": person("Impostor", email="listed@district.example", email_verified=False),
}
STAFF_FILE = "Staff 2026\r\n\r\nE-mail;School\r\nFILED@district.example;École du Lac\r\n".encode("cp1252")


class Provider:
    def __init__(self, folder: Path, *site_urls: str, people=PEOPLE, in_id_token=False):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.process = Process("provider", folder / "provider.log")
        failure_logs.watch(self.process)
        callbacks = [f"{url}/auth/callback" for url in (PUBLIC_URL, *site_urls)]
        client = {"client_id": "kittycorner", "client_secret": CLIENT_SECRET, "redirect_uris": callbacks}
        self._arguments = json.dumps({"port": port, "client": client, "people": people, "inIdToken": in_id_token})

    def start(self):
        starts = self.process.output().count("listening")
        self.process.start(["node", Path(__file__).with_suffix(".mjs"), self._arguments])
        self.process.wait_until(lambda: self.process.output().count("listening") > starts)

    @contextmanager
    def knowing(self, **changed):
        """While the block lasts, these people have other claims."""
        with httpx.Client(base_url=self.url, trust_env=False, verify=TLS) as http:
            http.put("/people", json=changed)
            try:
                yield
            finally:
                http.put("/people", json={name: PEOPLE[name] for name in changed})

    def settings(self, public_url=PUBLIC_URL):
        return {
            "oidc_issuer": self.url,
            "oidc_client_id": "kittycorner",
            "oidc_client_secret": CLIENT_SECRET,
            "public_url": public_url,
            "teachers": "Listed@district.example",
            "teacher_claim": "groups=teachers",
            "operators": "operator@district.example",
            "school_claim": "campus",
        }

    def secrets_issued(self):
        lines = [line.split() for line in self.process.output().splitlines() if line.startswith("issued:")]
        return [secret for line in lines for secret in line[1:]]

    async def approve(self, sign_in_url, name) -> str:
        """Signs in at the provider's form, or cancels, and returns the path that it sends the browser back to."""
        async with httpx.AsyncClient(base_url=self.url, trust_env=False, verify=TLS) as http:
            form = (await http.get(sign_in_url)).headers["location"]
            resume = (await http.post(form, data={"account": name or ""})).headers["location"]
            return httpx.URL((await http.get(resume)).headers["location"]).raw_path.decode()

    async def sign_in(self, browser, name) -> httpx.Response:
        begun = await browser.get("/auth/sign-in")
        return await browser.get(await self.approve(begun.headers["location"], name))
