"""Settings for sign-in, and the claims of providers that tests can't reach."""

import pytest

from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.gateway.auth.staff.claims import ClaimRule, verified_email

WHOLE = {
    "oidc_issuer": "https://id.example",
    "oidc_client_id": "kittycorner",
    "oidc_client_secret": "secret",
    "public_url": "https://games.example",
    "teachers": "ada@district.example",
}
GOOGLE = {"iss": "https://accounts.google.com", "email_verified": True}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"oidc_issuer": None}, "also needs KITTYCORNER_OIDC_ISSUER"),
        ({"oidc_client_secret": None}, "also needs KITTYCORNER_OIDC_CLIENT_SECRET"),
        (dict.fromkeys(["oidc_issuer", "oidc_client_id", "oidc_client_secret"]), "KITTYCORNER_TEACHERS is set"),
        ({"teachers": None}, "Say who they are"),
        ({"teachers": "*@district.example"}, "would let students in"),
        ({"operators": "district.example"}, "would let students in"),
        ({"teacher_claim": "hd=district.example"}, "students have the same `hd`"),
        ({"teacher_claim": "district=5b2ad81a"}, "students have the same `district`"),
        ({"operator_claim": "classLink_tenant_id=2468"}, "students have the same `classLink_tenant_id`"),
        ({"oidc_issuer": "https://clever.com"}, "OIDC_TENANT to your Clever district ID"),
        ({"oidc_issuer": "https://launchpad.classlink.com/"}, "OIDC_TENANT to your ClassLink tenant ID"),
        ({"teacher_claim": "groups"}, "a claim and its values"),
        ({"staff_file": "nowhere.csv"}, "KITTYCORNER_STAFF_FILE: nowhere.csv: No such file"),
        ({"oidc_issuer": "http://id.example"}, "must start with https://"),
        ({"oidc_issuer": "https://login.microsoftonline.com/common/v2.0"}, "name your own tenant"),
        ({"operator_token": "letmein"}, "at least 16"),
    ],
)
async def test_settings_that_cannot_be_right_stop_the_start(gateway, change, message):
    with pytest.raises(Misconfigured, match=message):
        gateway(**WHOLE | change)


@pytest.mark.parametrize(
    ("claims", "trusting", "counts"),
    [
        ({"email_verified": True}, False, True),
        ({"email_verified": "true"}, False, True),
        ({"email_verified": "false"}, True, False),
        ({"email_verified": False}, True, False),
        ({}, False, False),
        ({}, True, True),
        ({"xms_edov": True}, False, True),
        ({"xms_edov": False}, True, False),
        (GOOGLE | {"hd": "district.example"}, False, True),
        (GOOGLE, False, False),
    ],
)
def test_an_address_counts_only_if_the_provider_vouches_for_it(claims, trusting, counts):
    found = verified_email({"email": "Ada@District.example", **claims}, trusting)
    assert found == ("ada@district.example" if counts else None)


def test_a_lookalike_letter_does_not_become_a_teachers_address():
    assert verified_email({"email": "\N{KELVIN SIGN}im@district.example"}, True) != "kim@district.example"


@pytest.mark.parametrize(
    ("rule", "claims", "holds"),
    [
        ("roles=Teacher, Aide", {"roles": ["Aide"]}, True),
        ("roles=Teacher", {"roles": "Student Teacher"}, False),
        ("roles=Teacher", {}, False),
        ("realm_access.roles=teacher", {"realm_access": {"roles": ["teacher"]}}, True),
        ("https://district.example/staff=true", {"https://district.example/staff": True}, True),
        ("groups=CN=Staff,DC=district;CN=Aides,DC=district", {"groups": ["CN=Aides,DC=district"]}, True),
        ("groups=CN=Staff,DC=district", {"groups": ["DC=district"]}, False),
    ],
)
def test_a_rule_matches_whole_values(rule, claims, holds):
    assert ClaimRule.parse(rule).holds_for(claims) is holds
