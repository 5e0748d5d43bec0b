"""Schemathesis makes up requests for every operation in the OpenAPI document, good and bad. None may get a 5xx."""

from dataclasses import dataclass

import httpx
import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from kittycorner.domain.profile.tour import STOPS

EXAMPLES = 4
FOR_A_PROFILE = ("/api/profile", "/api/ratings", "/api/tour", "/api/challenges")
OUTSIDE_CLASS = ("/api/solo/", "/api/giant/", "/hints", "/resignations", "/outcome", "/computer")
UNLIMITED = dict.fromkeys(("rooms_per_minute", "joins_per_minute", "member_burst", "room_burst"), 1_000_000)


@dataclass
class Game:
    """Real tokens and ids, without which a made-up request would get no further than the door."""

    code: str
    table: str
    player: str
    tokens: list[str]

    @classmethod
    def start(cls, http, path):
        if path.startswith(FOR_A_PROFILE):
            return cls("", "", http.get("/api/challenges").json()[0]["id"], [http.post("/api/profile").json()["token"]])
        if path.startswith(("/api/classes/", "/api/pupil")):
            group = http.post("/api/classes", json={"name": "7B"}).json()
            added = http.post(f"/api/classes/{group['code']}/pupils", content="Ada", headers=bearer(group["token"]))
            (pupil,) = added.json()["pupils"]
            own = http.post("/api/cards", json={"card": pupil["card"]}).json()
            return cls(group["code"], "", pupil["id"], [own["token"], group["token"]])
        if any(part in path for part in OUTSIDE_CLASS):
            seats = [{"kind": "person"}, {"kind": "friend" if "/solo/" in path else "person"}]
            game = http.post("/api/giant" if "giant" in path else "/api/solo", json={"variant": "duo", "seats": seats})
            return cls(game.json()["code"], game.json()["table_id"], "", [game.json()["token"]])
        room, asks = http.post("/api/rooms").json(), "/questions" in path
        path = f"/api/rooms/{room['code']}"
        first, second = (http.post(f"{path}/players", json={"name": name}).json() for name in ("Ada", "Ben"))
        if asks:
            asked = http.post(f"{path}/questions", json={"variant": "duo"}, headers=bearer(room["token"]))
            return cls(room["code"], "", asked.json()["id"], [first["token"], room["token"]])
        view = http.post(f"{path}/rounds", json={"round": 1}, headers=bearer(room["token"])).json()
        return cls(room["code"], view["tables"][0]["id"], second["player_id"], [first["token"], room["token"]])

    def ids_for(self, path):
        real_id = self.table if "/tables/" in path else "3d_wall_3" if "/variants/" in path else self.player
        real_id = "find-tetrominoes" if "/activities/" in path else real_id
        return {"code": self.code, "id": real_id, "round": 1, "variant": "duo", "stop": next(iter(STOPS))}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def statuses_of(operation, game, session, lot) -> set[int]:
    """Each case goes with its made-up ids, and then with real ones from each holder of a token."""
    statuses = set()

    def send(case, token):
        response = case.call(session=session, headers=bearer(token), timeout=60, allow_redirects=False)
        case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])
        statuses.add(response.status_code)

    @seed(lot)
    @settings(
        max_examples=EXAMPLES, phases=[Phase.generate], database=None, deadline=None, suppress_health_check=HealthCheck
    )
    @given(operation.as_strategy(GenerationMode.POSITIVE) | operation.as_strategy(GenerationMode.NEGATIVE))
    def try_out(case):
        send(case, game.tokens[-1])
        real = game.ids_for(operation.path)
        case.path_parameters = {name: real.get(name, value) for name, value in case.path_parameters.items()}
        if isinstance(case.body, dict) and "variant" in case.body:
            case.body["variant"] = "duo"
        for token in game.tokens:
            send(case, token)

    try_out()
    return statuses


@pytest.mark.slow
def test_no_request_gets_a_server_error(own_site, request):
    """Each bus gets other requests."""
    site = own_site(**UNLIMITED)
    statuses = {}
    with httpx.Client(base_url=site.url, timeout=60, trust_env=False) as http, requests.Session() as session:
        session.trust_env = False
        schema = schemathesis.openapi.from_dict(http.get("/openapi.json").json())
        schema.config.update(base_url=site.url)
        for operation in (found.ok() for found in schema.get_all_operations()):
            # A new game each time, since some operations end it.
            game = Game.start(http, operation.path)
            statuses[operation.label] = statuses_of(operation, game, session, request.node.name)
    assert 200 in statuses["GET /api/tables/{id}/legal-moves"]
    assert 200 in statuses["GET /api/rooms/{code}/desk"]
    assert 200 in statuses["POST /api/questions/{id}/reveal"]
    assert 204 in statuses["DELETE /api/rooms/{code}/players/{id}"]
    assert 200 in statuses["GET /api/classes/{code}/pupils/{id}/export"]
    assert 201 in statuses["POST /api/tour/{stop}/games"]
    assert 201 in statuses["POST /api/challenges/{id}/games"]
    assert 200 in statuses["GET /api/solo/{code}/invitations"]
    assert 200 in statuses["GET /api/tables/{id}/game.blksgf"]
