"""The manifests, read from `kustomize build`, and their containers run as local processes."""

import json
import re

import httpx
import pytest

from deploy.local.ports import LOOPBACK, free_port
from deploy.local.probes import http_answers
from deploy.local.servers import NATS_PINGS, NATS_STORE_BYTES, POSTGRES_TIMEOUT, nats_version
from deploy.local.services import SERVICE_NAMES
from kittycorner.gateway.middleware.uploads import LARGER_BODIES
from tests.deploy.stand_ins import StandIns
from tests.deploy.tools import DEPLOY, kubernetes_objects, write_env
from tests.rig.one_move import play_one_move


class Manifests:
    def __init__(self, objects: list[dict], secret: dict[str, str]):
        self.secret = secret
        (self.ingress,) = (item for item in objects if item["kind"] == "Ingress")
        self.workloads = {item["metadata"]["name"]: item for item in objects if "template" in item.get("spec", {})}
        self.config_maps = {item["metadata"]["name"]: item["data"] for item in objects if item["kind"] == "ConfigMap"}

    def pod(self, name: str) -> dict:
        return self.workloads[name]["spec"]["template"]["spec"]

    def container(self, name: str) -> dict:
        return self.pod(name)["containers"][0]

    def resolved(self, name: str, pod_name: str = "") -> tuple[list[str], dict[str, str]]:
        """A container's command and environment, filled in by the kubelet's rule: `$(A)` must come after `A`."""
        container = self.container(name)
        env = {}

        def expand(text):
            return re.sub(r"\$\((\w+)\)", lambda found: env[found[1]], text)

        for source in container.get("envFrom", []):
            env |= self.config_maps[source["configMapRef"]["name"]]
        for variable in container["env"]:
            match variable:
                case {"valueFrom": {"secretKeyRef": {"name": "kittycorner", "key": key}}}:
                    env[variable["name"]] = self.secret[key]
                case {"valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}:
                    env[variable["name"]] = pod_name
                case _:
                    env[variable["name"]] = expand(variable["value"])
        return [expand(word) for word in container.get("command", []) + container.get("args", [])], env


@pytest.fixture(scope="module")
def manifests(tmp_path_factory):
    return Manifests(kubernetes_objects(), write_env(tmp_path_factory.mktemp("secret") / ".env"))


@pytest.fixture(scope="module")
def cluster(manifests, tmp_path_factory):
    with StandIns(tmp_path_factory.mktemp("kubernetes")) as stand_ins:
        start_nats_nodes(stand_ins, manifests)
        stand_ins.postgres(*manifests.resolved("postgres"))
        stand_ins.redis(manifests.resolved("redis")[0], manifests.secret["REDIS_PASSWORD"])
        yield stand_ins


def start_nats_nodes(stand_ins: StandIns, manifests: Manifests):
    spec = manifests.workloads["nats"]["spec"]
    container = manifests.container("nats")
    config = manifests.config_maps[manifests.pod("nats")["volumes"][0]["configMap"]["name"]]["nats.conf"]
    ports = {
        f"nats-{number}": {str(port["containerPort"]): free_port() for port in container["ports"]}
        for number in range(spec["replicas"])
    }
    stand_ins.addresses["nats:4222"] = f"{LOOPBACK}:{ports['nats-0']['4222']}"
    for pod in ports:
        stand_ins.addresses[f"{pod}.{spec['serviceName']}:6222"] = f"{LOOPBACK}:{ports[pod]['6222']}"
    nodes = {pod: stand_ins.nats(pod, *manifests.resolved("nats", pod), config, ports[pod]) for pod in ports}
    for pod, node in nodes.items():
        for path in probe_paths(container):
            url = f"http://{LOOPBACK}:{ports[pod]['8222']}{path}"
            node.wait_until(lambda url=url: http_answers(url))


def probe_paths(container: dict) -> list[str]:
    return [container[probe]["httpGet"]["path"] for probe in ("startupProbe", "livenessProbe", "readinessProbe")]


def test_every_container_has_probes_and_limits_and_is_not_root(manifests):
    assert manifests.workloads.keys() == {*SERVICE_NAMES, "nats", "postgres", "redis"}
    for name in manifests.workloads:
        assert {"livenessProbe", "readinessProbe"} <= manifests.container(name).keys()
        for container in manifests.pod(name)["containers"]:
            assert container["resources"]["limits"].keys() == {"cpu", "memory"}
        assert manifests.pod(name)["securityContext"]["runAsNonRoot"]


def test_streams_have_a_replica_on_each_of_three_nodes(manifests):
    assert manifests.workloads["nats"]["spec"]["replicas"] == 3
    for name in SERVICE_NAMES:
        assert manifests.resolved(name)[1]["KITTYCORNER_STREAM_REPLICAS"] == "3"


def test_the_ingress_has_a_class_and_passes_the_largest_body(manifests):
    assert manifests.ingress["spec"]["ingressClassName"]
    limits = [value for name, value in manifests.ingress["metadata"]["annotations"].items() if "body-size" in name]
    assert min(int(limit.removesuffix("m")) * 2**20 for limit in limits) >= max(LARGER_BODIES.values())


def test_every_deployment_has_the_same_limits_on_nats_and_postgres(manifests):
    for file in ("kubernetes/nats.conf", "nats/nats.conf"):
        lines = (DEPLOY / file).read_text().splitlines()
        assert {f"{name}: {json.dumps(value)}" for name, value in NATS_PINGS.items()} <= set(lines)
    limit = int(re.search(r"max_file_store: (\d+)GB", (DEPLOY / "kubernetes/nats.conf").read_text())[1])
    (volume,) = manifests.workloads["nats"]["spec"]["volumeClaimTemplates"]
    assert (
        NATS_STORE_BYTES / 2**30 == limit < int(volume["spec"]["resources"]["requests"]["storage"].removesuffix("Gi"))
    )
    assert POSTGRES_TIMEOUT[1] in manifests.container("postgres")["args"]


def test_a_move_is_played_on_the_manifests_settings(manifests, cluster):
    changed = {}
    if nats_version() < (2, 10):
        refused = cluster.service("refused", *manifests.resolved("table")).process
        refused.wait_to_stop()
        assert refused.exit_code == 1
        assert "2.10" in refused.output()
        changed = {"KITTYCORNER_STREAM_REPLICAS": "1"}

    services = {}
    for name in SERVICE_NAMES:
        arguments, env = manifests.resolved(name)
        services[name] = cluster.service(name, arguments, env | changed)
    for name, service in services.items():
        for path in probe_paths(manifests.container(name)):
            service.wait_for(path)
        notes = manifests.workloads[name]["spec"]["template"]["metadata"]["annotations"]
        assert http_answers(f"{service.url(notes['prometheus.io/port'])}/metrics")
    with httpx.Client(base_url=services["gateway"].url(), timeout=30, trust_env=False) as client:
        play_one_move(client)
        services["scoreboard"].process.kill()
        assert client.get("/readyz").status_code == 503
        assert [client.get(path).status_code for path in probe_paths(manifests.container("gateway"))] == [200] * 3
