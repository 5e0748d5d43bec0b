"""Providers that serve every district under one issuer: a local one sends the claims that they publish."""

import httpx
import pytest

from tests.integration.classroom import succeeded
from tests.staff.provider import Provider

OURS, THEIRS = "5b2ad81a724a0b0001b3f8d5", "61f0c3d94be6a20001aa7c10"
ADA = {"given_name": "Ada", "family_name": "Moreno", "email": "listed@district.example"}


def clever(user_type, district=OURS):
    ids = {"user_id": "5b2ad81b", "multi_role_user_id": "5b2ad81c"}
    return ADA | ids | {"user_type": user_type, "email_verified": False} | ({"district": district} if district else {})


def classlink(role, tenant=2468):
    tenants = {"classLink_tenant_id": tenant, "classLink_tenant_id_string": str(tenant)}
    return ADA | tenants | {"classLink_role": role, "classLink_org_sourcedids": "hill", "email_verified": True}


PEOPLE = {
    "clever-teacher": clever("teacher"),
    "clever-staff": clever("staff"),
    "clever-pupil": clever("student"),
    "clever-stranger": clever("teacher", THEIRS),
    "clever-no-district": clever("teacher", None),
    "classlink-teacher": classlink("Teacher"),
    "classlink-pupil": classlink("Student") | {"email": "pupil@district.example"},
    "classlink-stranger": classlink("Teacher", 1357),
}
BY_ROLE = {"teachers": None, "oidc_tenant": OURS, "teacher_claim": "user_type=teacher"}
BY_LIST = {"oidc_tenant": OURS, "teacher_claim": None}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    provider = Provider(tmp_path_factory.mktemp("shared-issuer"), people=PEOPLE, in_id_token=True)
    provider.start()
    yield provider
    provider.process.stop()


@pytest.mark.parametrize(
    ("settings", "teachers"),
    [
        (BY_ROLE, ["clever-teacher"]),
        (BY_LIST, ["clever-teacher", "clever-staff"]),
        (BY_ROLE | {"oidc_tenant": "2468", "teacher_claim": "classLink_role=Teacher"}, ["classlink-teacher"]),
        (BY_LIST | {"oidc_tenant": "2468"}, ["classlink-teacher"]),
        ({"teacher_claim": "user_type=teacher"}, []),
    ],
    ids=["Clever by role", "Clever by list", "ClassLink by role", "ClassLink by list", "no tenant"],
)
async def test_only_our_own_districts_teachers_get_in(gateway, shared, settings, teachers):
    browser, admitted = gateway(**shared.settings() | settings), {}
    for name in PEOPLE:
        browser.cookies.clear()
        await shared.sign_in(browser, name)
        if (who := succeeded(await browser.get("/api/staff")))["signed_in"]:
            admitted[name] = who["name"]
    assert admitted == dict.fromkeys(teachers, "Ada Moreno")


async def test_a_code_from_the_portal_is_discarded_and_our_own_sign_in_begins(gateway, shared):
    browser, issued = gateway(**shared.settings() | BY_ROLE), shared.secrets_issued()
    begun = await browser.get("/auth/sign-in")
    from_the_portal = httpx.URL(await shared.approve(begun.headers["location"], "clever-teacher"))
    for _ in ("with a sign-in of ours half done", "with none"):
        answer = await browser.get(from_the_portal.copy_remove_param("state"))
        assert (answer.status_code, answer.headers["location"]) == (303, "/auth/sign-in")
        browser.cookies.clear()
    assert shared.secrets_issued() == issued
    assert (await shared.sign_in(browser, "clever-teacher")).headers["location"] == "/teach"
