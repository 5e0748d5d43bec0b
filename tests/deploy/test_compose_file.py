"""What docker-compose.yml promises, read from `docker compose config`."""

import stat

import pytest

from deploy.local.services import SERVICE_NAMES
from kittycorner.runtime.settings import PREFIX, Settings
from tests.deploy.tools import DEPLOY, compose_config, compose_services, write_env

SECRETS = ("KITTYCORNER_SECRET_KEY", "NATS_PASSWORD", "POSTGRES_PASSWORD", "REDIS_PASSWORD", "GRAFANA_PASSWORD")


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    env_file = tmp_path_factory.mktemp("compose") / ".env"
    write_env(env_file)
    return compose_services(env_file)


def test_secrets_are_fresh_and_private(tmp_path):
    written = [write_env(tmp_path / name) for name in ("first", "second")]
    assert len({env[name] for env in written for name in SECRETS}) == 2 * len(SECRETS)
    assert stat.S_IMODE((tmp_path / "first").stat().st_mode) == 0o600


@pytest.mark.parametrize("secret", SECRETS)
def test_no_secret_has_a_default(tmp_path, secret):
    env = write_env(tmp_path / "whole")
    (tmp_path / "partial").write_text("".join(f"{name}={value}\n" for name, value in env.items() if name != secret))
    result = compose_config(tmp_path / "partial")
    assert result.returncode != 0
    assert secret in result.stderr


def test_every_setting_can_reach_a_container():
    compose = (DEPLOY.parent / "docker-compose.yml").read_text()
    left_out = {name for name in Settings.model_fields if f"{PREFIX}{name.upper()}:" not in compose}
    assert left_out == {"data", "stream_replicas"}


def test_only_the_proxy_is_exposed(services):
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_only_the_proxy_shares_the_subnet_that_gateways_trust(services):
    assert {name for name, service in services.items() if "edge" in service["networks"]} == {"gateway", "proxy"}


def test_each_service_can_scale_from_the_one_image(services):
    for name in SERVICE_NAMES:
        assert services[name]["image"] == services["gateway"]["image"]
        assert services[name]["command"][:2] == ["service", name]
        assert not {"container_name", "volumes"} & services[name].keys()


def test_containers_have_health_checks_and_their_mounted_files_exist(services):
    assert [name for name, service in services.items() if "healthcheck" not in service] == ["nats-exporter"]
    for service in services.values():
        for volume in service.get("volumes", []):
            assert volume["type"] == "volume" or (DEPLOY / volume["source"]).exists()
