"""The commands and settings in docker-compose.yml, run as local processes behind the real proxy."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import httpx
import psycopg
import pytest
import yaml

from deploy.local.ports import LOOPBACK, free_port
from deploy.local.probes import nats_answers
from deploy.local.programs import POSTGRES, Program
from deploy.local.servers import NATS_STORE_BYTES
from deploy.local.services import SERVICE_NAMES
from tests.deploy.proxy import Proxy, caddy_env
from tests.deploy.stand_ins import StandIns, StandInService, rewrite
from tests.deploy.tools import CADDY, DEPLOY, DOMAIN, compose_services, run, write_env
from tests.rig.breaking import hanging
from tests.rig.installed import expect, require
from tests.rig.one_move import play_one_move


@dataclass
class Stack:
    containers: dict[str, dict]
    ports: dict[str, dict]
    services: dict[str, StandInService]
    second_gateway: StandInService
    proxy: Proxy


@pytest.fixture(scope="module")
def containers(tmp_path_factory):
    env_file = tmp_path_factory.mktemp("env") / ".env"
    # NATS would read a password like this one as a number.
    settings = write_env(env_file) | {"TLS": "own", "NATS_PASSWORD": "12e4f00d"}
    env_file.write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    return compose_services(env_file)


@pytest.fixture(scope="module")
def stack(containers, tmp_path_factory):
    expect(CADDY)
    with StandIns(tmp_path_factory.mktemp("compose")) as stand_ins:
        ports = start_servers(stand_ins, containers)
        services = {
            name: stand_ins.service(name, containers[name]["command"], containers[name]["environment"])
            for name in SERVICE_NAMES
        }
        gateway = containers["gateway"]
        second = stand_ins.service("second-gateway", gateway["command"], gateway["environment"])
        second.wait_for("/readyz")
        for name, service in services.items():
            service.wait_for("/readyz")
            ports[name] = service.ports
        proxy = Proxy(stand_ins, containers["proxy"], [services["gateway"].ports["8000"], second.ports["8000"]])
        yield Stack(containers, ports | {"proxy": proxy.changes}, services, second, proxy)


def start_servers(stand_ins: StandIns, containers: dict[str, dict]) -> dict[str, dict]:
    nats, postgres, redis = (containers[name] for name in ("nats", "postgres", "redis"))
    nats_ports = {"4222": free_port(), "8222": free_port()}
    config = (DEPLOY / "nats/nats.conf").read_text()
    process = stand_ins.nats("nats", nats["command"], nats["environment"], config, nats_ports)
    stand_ins.addresses["nats:4222"] = address = f"{LOOPBACK}:{nats_ports['4222']}"
    process.wait_until(lambda: nats_answers(f"nats://{address}"))
    return {
        "nats": nats_ports,
        "postgres": {"5432": stand_ins.postgres(postgres["command"], postgres["environment"]).port},
        "redis": {"6379": stand_ins.redis(redis["command"], redis["environment"]["REDISCLI_AUTH"])},
    }


def health_check(container: dict, ports: dict) -> int:
    _, name, *arguments = container["healthcheck"]["test"]
    package = {"pg_isready": POSTGRES.package, "redis-cli": "redis-tools"}.get(name, name)
    program = sys.executable if name == "python" else require(Program(name, package))
    env = {"PATH": os.environ["PATH"]} | {key: value for key, value in container["environment"].items() if value}
    return subprocess.run([program, *(rewrite(argument, ports) for argument in arguments)], env=env).returncode


def test_a_move_is_played_through_the_proxy(stack):
    with stack.proxy.client() as client:
        play_one_move(client)
        page = client.get("/").raise_for_status()
    assert "<!doctype html>" in page.text.lower()
    assert "max-age" in page.headers["Strict-Transport-Security"]


def test_a_socket_hears_of_a_join_through_the_proxy(stack):
    with stack.proxy.client() as client, stack.proxy.socket("/api/live") as live:
        room = client.post("/api/rooms", json={}).raise_for_status().json()
        live.send(json.dumps({"token": room["token"]}))
        client.post(f"/api/rooms/{room['code']}/players", json={"name": "Philippa"}).raise_for_status()
        assert any("Philippa" in message for message in live)


def test_the_proxy_routes_round_a_gateway_that_hangs_and_back_when_it_wakes(stack):
    with stack.proxy.client() as client, ThreadPoolExecutor(12) as threads:
        room = client.post("/api/rooms", json={}).raise_for_status().json()
        path, teacher = f"/api/rooms/{room['code']}", {"Authorization": f"Bearer {room['token']}"}

        def join():
            key = {"Idempotency-Key": secrets.token_hex(16)}
            client.post(f"{path}/players", json={"name": "Philippa"}, headers=key).raise_for_status()

        def players():
            return client.get(path, headers=teacher).raise_for_status().json()["players"]

        def listen():
            with stack.proxy.socket("/api/live") as live:
                live.send(json.dumps({"token": room["token"]}))
                assert json.loads(live.recv(10))["type"] == "room"

        def send_what_is_never_repeated():
            for _ in range(10):
                client.patch(path, json={}, headers=teacher).raise_for_status()
                time.sleep(0.5)

        client.timeout = 10  # As in a browser.
        with hanging(stack.second_gateway.process):
            # Half of these reach it before a probe has failed.
            for sent in [threads.submit(send) for send in (join, players, listen) for _ in range(4)]:
                sent.result()
            send_what_is_never_repeated()
        with hanging(stack.services["gateway"].process):
            # By now this one has also read the joins that it was sent first.
            assert len(players()) == 4


def test_a_post_with_no_key_is_never_sent_twice(stack):
    def open_room(_):
        return client.post("/api/rooms", json={}).status_code

    with stack.proxy.client() as client, ThreadPoolExecutor(6) as threads:
        client.timeout = 6
        time.sleep(4)  # Until both gateways are in use, whatever hung before.
        with hanging(stack.second_gateway.process), pytest.raises(httpx.ReadTimeout):
            list(threads.map(open_room, range(6)))


def test_a_service_that_hangs_takes_no_gateway_out(stack):
    with stack.proxy.client() as client, hanging(stack.services["lobby"].process), ThreadPoolExecutor(4) as threads:
        key = {"Idempotency-Key": secrets.token_hex(16)}
        answers = threads.map(lambda _: client.post("/api/rooms", json={}, headers=key), range(4))
        assert all(answer.is_server_error for answer in answers)
        assert client.get("/", timeout=2).is_success
    stack.services["gateway"].wait_for("/readyz")


def test_nats_has_a_limit_on_its_files_and_drops_a_client_that_hangs(stack):
    ports = stack.ports["nats"]
    status = httpx.get(f"http://{LOOPBACK}:{ports['8222']}/varz", trust_env=False).json()
    assert status["jetstream"]["config"]["max_storage"] == NATS_STORE_BYTES
    with socket.create_connection((LOOPBACK, ports["4222"]), timeout=16) as silent:
        silent.sendall(b'CONNECT {"user": "kittycorner", "pass": "12e4f00d"}\r\n')
        heard = silent.makefile().read()
    assert "Stale Connection" in heard
    assert (status["ping_max"] + 2) * status["ping_interval"] <= 15e9


def test_postgres_ends_a_transaction_that_is_left_open(stack):
    password = stack.containers["postgres"]["environment"]["POSTGRES_PASSWORD"]
    url = f"postgresql://kittycorner:{password}@{LOOPBACK}:{stack.ports['postgres']['5432']}/kittycorner"
    with psycopg.connect(url) as left_open, psycopg.connect(url, autocommit=True) as other:
        left_open.execute("SELECT pg_advisory_xact_lock(1)")
        other.execute("SET lock_timeout = '15s'")
        other.execute("SELECT pg_advisory_xact_lock(1)")
        with pytest.raises(psycopg.errors.IdleInTransactionSessionTimeout):
            left_open.execute("SELECT 1")


def test_plain_http_is_sent_to_https(stack):
    answer = httpx.get(f"http://{LOOPBACK}:{stack.proxy.plain_port}/", headers={"Host": DOMAIN}, trust_env=False)
    assert answer.headers["Location"].startswith(f"https://{DOMAIN}")


def test_metrics_are_not_public(stack):
    with stack.proxy.client() as client:
        assert "kittycorner_move_seconds" not in client.get("/metrics").text


def test_the_proxy_keeps_headers_out_of_its_log(stack):
    with stack.proxy.client() as client:
        assert client.get("/grafana/login", headers={"Idempotency-Key": "fetches-a-token"}).status_code == 502
    stack.proxy.process.wait_until(lambda: "/grafana/login" in stack.proxy.process.output())
    assert "fetches-a-token" not in stack.proxy.process.output()


@pytest.mark.parametrize("name", [*SERVICE_NAMES, "nats", "postgres", "redis", "proxy"])
def test_a_health_check_passes_only_while_its_server_answers(stack, name):
    container = stack.containers[name]
    assert health_check(container, stack.ports[name]) == 0
    assert health_check(container, dict.fromkeys(stack.ports[name], free_port())) != 0


def test_prometheus_would_scrape_every_metric_that_the_alerts_and_dashboard_use(stack):
    job, _nats = yaml.safe_load((DEPLOY / "prometheus/prometheus.yml").read_text())["scrape_configs"]
    targets = {name: source["port"] for source in job["dns_sd_configs"] for name in source["names"]}
    assert targets.keys() == stack.services.keys()
    pages = [httpx.get(f"{stack.services[name].url(port)}/metrics", trust_env=False) for name, port in targets.items()]
    offered = {name for page in pages for name in re.findall(r"# TYPE (\w+)", page.raise_for_status().text)}

    files = (DEPLOY / "prometheus/alerts.yml", DEPLOY / "grafana/dashboards/kittycorner.json")
    queries = "".join(file.read_text() for file in files)
    used = {re.sub(r"_(bucket|count)$", "", name) for name in re.findall(r"kittycorner_\w+", queries)}
    assert used - offered == set()


def test_services_log_json(stack):
    lines = [line for service in stack.services.values() for line in service.process.output().splitlines()]
    assert lines
    assert all(isinstance(json.loads(line), dict) for line in lines)


def test_caddy_accepts_the_acme_file(containers, tmp_path):
    # `validate` loads every module but starts none, so no authority is contacted.
    arguments = ["validate", "--adapter", "caddyfile", "--config", DEPLOY / "proxy/acme.caddy"]
    run(expect(CADDY), *arguments, env=caddy_env(tmp_path, containers["proxy"]))
