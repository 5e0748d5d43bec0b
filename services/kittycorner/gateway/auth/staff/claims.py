"""Reading what a provider says about a person."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

Claims = Mapping[str, Any]

GOOGLE_ISSUERS = ("https://accounts.google.com", "accounts.google.com")
# Clever's, in its ID token and its user info, and then ClassLink's.
TENANT_CLAIMS = ("district", "district_id", "classLink_tenant_id", "classLink_tenant_id_string")
# Students have the same values for these as their teachers.
_SHARED_BY_EVERYONE = (
    *("hd", "tid", "iss", "aud", "azp", "idp", "acct", "email_verified", "xms_edov"),
    *TENANT_CLAIMS,
    *("authorized_by", "schools", "classLink_org_sourcedids"),
)


@dataclass(frozen=True)
class ClaimRule:
    """Holds for anyone whose claim has one of the values."""

    name: str
    values: frozenset[str]

    @classmethod
    def parse(cls, text: str) -> Self:
        name, _, listed = (part.strip() for part in text.partition("="))
        # A distinguished name has commas of its own, so semicolons separate wherever there is one.
        separator = ";" if ";" in listed or "=" in listed else ","
        values = frozenset(filter(None, (value.strip() for value in listed.split(separator))))
        if not name or not values:
            raise ValueError("give a claim and its values, such as groups=teachers,aides")
        if name in _SHARED_BY_EVERYONE:
            raise ValueError(f"students have the same `{name}` as staff. Use a group or a role")
        if name == "email":
            raise ValueError("put addresses in the list of teachers or operators, which checks that they are verified")
        return cls(name, values)

    def holds_for(self, claims: Claims) -> bool:
        return not self.values.isdisjoint(values_of(claims, self.name))


def values_of(claims: Claims, name: str) -> list[str]:
    """A name with dots is a path, as in Keycloak's realm_access.roles, unless a claim has that very name."""
    found: Any = claims
    for step in [name] if name in claims else name.split("."):
        found = found.get(step) if isinstance(found, Mapping) else None
    listed = found if isinstance(found, list) else [found]
    texts = (str(value).lower() if isinstance(value, int) else value for value in listed)
    return [text.strip() for text in texts if isinstance(text, str) and text.strip()]


def name_in(claims: Claims) -> str | None:
    in_parts = " ".join(values_of(claims, "given_name") + values_of(claims, "family_name"))
    names = [
        *values_of(claims, "name"),
        in_parts,
        *values_of(claims, "email"),
        *values_of(claims, "preferred_username"),
    ]
    return next(filter(None, names), None)


def verified_email(claims: Claims, trust_unmarked: bool, from_our_records: bool = False) -> str | None:
    """Some providers let people type any address, so one counts only if the provider vouches for it."""
    email = claims.get("email")
    if not isinstance(email, str):
        return None
    email = fold_email(email)
    if claims.get("iss") in GOOGLE_ISSUERS and not claims.get("hd") and not email.endswith("@gmail.com"):
        # A private Google account under a school's address, which outlives the job.
        return None
    # Microsoft sends no email_verified. Its xms_edov says that the address's domain belongs to the tenant.
    marks = values_of(claims, "email_verified") or values_of(claims, "xms_edov")
    vouched_for = marks[0].lower() in ("true", "1") if marks else trust_unmarked
    return email if vouched_for or from_our_records else None


def fold_email(email: str) -> str:
    # Only ASCII letters: Unicode's lower case turns the Kelvin sign into a k, and so one address into another.
    return email.strip().encode(errors="replace").lower().decode()
