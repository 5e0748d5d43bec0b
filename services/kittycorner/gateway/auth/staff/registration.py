"""How we are registered with the provider. Half a registration stops the start, instead of leaving the site open."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.runtime.settings import PREFIX, Settings

CALLBACK_PATH = "/auth/callback"

_ONLY_FOR_SIGN_IN = (
    *("oidc_issuer", "oidc_client_id", "oidc_client_secret", "oidc_tenant"),
    *("teachers", "operators", "teacher_claim", "operator_claim", "school_claim", "staff_file"),
)
_NEEDED = ("oidc_issuer", "oidc_client_id", "oidc_client_secret", "public_url")
_EVERY_TENANT = ("common", "organizations", "consumers")
_CLEVER = "clever.com"
_CLASSLINK = "launchpad.classlink.com"
_SHARED_ISSUERS = {_CLEVER: "Clever district ID", _CLASSLINK: "ClassLink tenant ID"}


@dataclass(frozen=True)
class Registration:
    issuer: str
    client_id: str
    client_secret: str = field(repr=False)
    scopes: str
    public_url: str
    tenant: str | None

    @property
    def redirect_uri(self) -> str:
        return self.public_url + CALLBACK_PATH

    @property
    def is_google(self) -> bool:
        return urlsplit(self.issuer).hostname == "accounts.google.com"

    @property
    def is_clever(self) -> bool:
        return urlsplit(self.issuer).hostname == _CLEVER

    @property
    def is_classlink(self) -> bool:
        return urlsplit(self.issuer).hostname == _CLASSLINK

    @property
    def is_microsoft(self) -> bool:
        return urlsplit(self.issuer).hostname in ("login.microsoftonline.com", "login.microsoftonline.us")


def registration_in(settings: Settings) -> Registration | None:
    """None when sign-in is off."""
    given = next((name for name in _ONLY_FOR_SIGN_IN if getattr(settings, name)), None)
    if given is None:
        return None
    if not (settings.oidc_issuer and settings.oidc_client_id and settings.oidc_client_secret and settings.public_url):
        missing = ", ".join(PREFIX + name.upper() for name in _NEEDED if not getattr(settings, name))
        raise Misconfigured(f"{PREFIX}{given.upper()} is set, so sign-in also needs {missing}.")
    registration = Registration(
        issuer=settings.oidc_issuer.removesuffix("/.well-known/openid-configuration").rstrip("/"),
        client_id=settings.oidc_client_id,
        client_secret=settings.oidc_client_secret.get_secret_value(),
        scopes=" ".join(dict.fromkeys(["openid", *settings.oidc_scopes.replace(",", " ").split()])),
        public_url=settings.public_url.rstrip("/"),
        tenant=settings.oidc_tenant,
    )
    issuer = urlsplit(registration.issuer)
    if issuer.scheme != "https" and not _is_this_computer(issuer.hostname or ""):
        raise Misconfigured(f"{PREFIX}OIDC_ISSUER: must start with https://, unless the provider is on this computer.")
    if registration.is_microsoft and issuer.path.strip("/").partition("/")[0] in _EVERY_TENANT:
        raise Misconfigured(f"{PREFIX}OIDC_ISSUER: name your own tenant, as in https://{issuer.netloc}/TENANT_ID/v2.0")
    if (its_id := _SHARED_ISSUERS.get(issuer.hostname or "")) and not registration.tenant:
        raise Misconfigured(f"{issuer.hostname} signs in every district. Set {PREFIX}OIDC_TENANT to your {its_id}.")
    return registration


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
