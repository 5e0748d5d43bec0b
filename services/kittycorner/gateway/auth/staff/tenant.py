"""Clever and ClassLink each sign in every district's people under one issuer, so only a claim says who is ours."""

from dataclasses import dataclass

from kittycorner.gateway.auth.staff.claims import TENANT_CLAIMS, Claims, values_of

# A district may call a claim of its own `district`, but only Clever and ClassLink send these.
_FROM_A_SHARED_ISSUER = ("multi_role_user_id", "classLink_tenant_id")
_CLEVERS_STAFF = frozenset({"teacher", "staff", "district admin", "district_admin", "school_admin"})


@dataclass(frozen=True)
class Tenant:
    id: str | None

    def includes(self, claims: Claims) -> bool:
        if self.id is None:
            return not any(name in claims for name in _FROM_A_SHARED_ISSUER)
        return tenants_in(claims) == {self.id}

    def vouches_for_email(self, claims: Claims) -> bool:
        """Clever marks every address unverified, but those of our own staff come from the district's records."""
        return self.id is not None and not _CLEVERS_STAFF.isdisjoint(values_of(claims, "user_type"))


def tenants_in(claims: Claims) -> set[str]:
    return {tenant for name in TENANT_CLAIMS for tenant in values_of(claims, name)}
