"""Settings, read from KITTYCORNER_* environment variables."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from kittycorner.eventsourcing.errors import Misconfigured

PREFIX = "KITTYCORNER_"


def _with_scheme(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        if "://" not in url or url.partition(":")[0].partition("+")[0] not in schemes:
            raise ValueError("must start with " + " or ".join(f"{scheme}://" for scheme in schemes))
        if not all(map(_is_well_formed, url.split(",") if "nats" in schemes else [url])):
            raise ValueError("isn't a well-formed URL. In a password, write / as %2F, @ as %40 and # as %23")
        return url

    return AfterValidator(check)


def _is_well_formed(url: str) -> bool:
    if url.startswith("sqlite"):
        return url.partition(":")[2].startswith("///")
    try:
        return urlsplit(url.strip()).port != 0
    except ValueError:
        return False


def _networks(listed: str) -> str:
    for network in filter(None, listed.split(",")):
        ip_network(network.strip())
    return listed


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    data: Path = Path("kittycorner-data")
    nats_url: Annotated[str, _with_scheme("nats", "tls")] | None = None
    database_url: Annotated[str, _with_scheme("postgresql", "postgres", "sqlite")] | None = None
    redis_url: Annotated[str, _with_scheme("redis", "rediss")] | None = None
    secret_key: SecretStr | None = None
    public_url: Annotated[str, _with_scheme("http", "https")] | None = None
    trusted_proxies: Annotated[str, AfterValidator(_networks)] = ""

    streams: int = Field(default=8, ge=1, le=64)
    stream_replicas: int = Field(default=1, ge=1, le=5)
    room_idle_seconds: float = Field(default=14_400, gt=0, le=365 * 86_400)
    keep_names_days: float = Field(default=7, ge=0, le=36_500)
    keep_logs_days: float = Field(default=90, ge=0, le=36_500)
    keep_practice_days: float = Field(default=1, gt=0, le=36_500)
    keep_solo_days: float = Field(default=35, gt=0, le=36_500)
    keep_profiles_days: float = Field(default=365, gt=0, le=36_500)
    keep_classes_days: float = Field(default=400, gt=0, le=36_500)
    keep_audit_days: float = Field(default=730, gt=0, le=36_500)
    computer_pause_seconds: float = Field(default=0.7, ge=0, le=3)
    computer_workers: int = Field(default=1, ge=1, le=64)
    solo: bool = True

    joins_per_minute: int = Field(default=2_000, ge=1)
    practice_games_per_minute: int = Field(default=2_000, ge=1)
    rooms_per_minute: int = Field(default=200, ge=1)
    profiles_per_minute: int = Field(default=2_000, ge=1)
    analyses_per_minute: int = Field(default=2_000, ge=1)
    study_requests_per_minute: int = Field(default=10_000, ge=1)
    wrong_codes_per_minute: int = Field(default=600, ge=1)
    member_burst: int = Field(default=500, ge=1)
    room_burst: int = Field(default=2_000, ge=1)

    oidc_issuer: Annotated[str, _with_scheme("https", "http")] | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: SecretStr | None = None
    oidc_tenant: str | None = None
    oidc_scopes: str = "openid email profile"
    oidc_trust_email: bool = False
    teachers: str | None = None
    operators: str | None = None
    teacher_claim: str | None = None
    operator_claim: str | None = None
    school_claim: str | None = None
    staff_file: Path | None = None
    sign_in_hours: float = Field(default=12, gt=0, le=720)
    operator_token: SecretStr | None = None

    metrics_port: int | None = Field(default=None, ge=1, le=65_535)
    log_format: Literal["json", "text"] | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"


def read_settings(**given: Any) -> Settings:
    """Values given here, other than None, win over the environment."""
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as invalid:
        # The value itself stays out of the message, since a URL can hold a password.
        error = invalid.errors()[0]
        cause = error["msg"].removeprefix("Value error, ")
        raise Misconfigured(f"{PREFIX}{str(error['loc'][0]).upper()}: {cause}") from None


def unknown_settings() -> Iterator[str]:
    """A warning for each, since a misspelt one would quietly leave its default in force."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in sorted(os.environ):
        name = variable.upper().removeprefix(PREFIX)
        if variable.upper().startswith(PREFIX) and name not in known:
            guesses = (f" Did you mean {PREFIX}{guess}?" for guess in get_close_matches(name, known, n=1))
            yield f"{variable} isn't a setting, and has no effect.{''.join(guesses)}"
