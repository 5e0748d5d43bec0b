"""Who counts as a teacher or an operator, and which school is theirs."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar

from kittycorner.domain.teacher.events import Identified
from kittycorner.domain.teacher.state import StaffList
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.gateway.auth.staff.claims import ClaimRule, Claims, fold_email, name_in, values_of, verified_email
from kittycorner.gateway.auth.staff.staff_file import EMAIL, Schools, StaffFile
from kittycorner.gateway.auth.staff.tenant import Tenant, tenants_in
from kittycorner.gateway.spreadsheet import tidy
from kittycorner.runtime.logs import log
from kittycorner.runtime.settings import PREFIX, Settings

GivenT = TypeVar("GivenT")
ReadT = TypeVar("ReadT")

LONGEST_TEXT = 120
_NOBODY: Schools = {}


class Account(Message):
    """What we keep, in a cookie, of the provider's word."""

    owner: str
    browser: str
    name: str
    email: str | None
    teacher_by_claim: bool
    operator_by_claim: bool
    school: str | None
    signed_in_at: datetime


@dataclass(frozen=True)
class StaffMember:
    account: Account
    teacher: bool
    operator: bool
    school: str | None


class Policy:
    def __init__(self, settings: Settings, keyed_hash: Callable[[str], str]) -> None:
        self._teachers = _read("teachers", settings.teachers, _emails) or frozenset()
        self._operators = _read("operators", settings.operators, _emails) or frozenset()
        self._teacher_rule = _read("teacher_claim", settings.teacher_claim, ClaimRule.parse)
        self._operator_rule = _read("operator_claim", settings.operator_claim, ClaimRule.parse)
        self._file = _read("staff_file", settings.staff_file, StaffFile)
        self._school_claim = settings.school_claim
        self._trust_email = settings.oidc_trust_email
        self._tenant = Tenant(settings.oidc_tenant)
        self._hash = keyed_hash
        self._hashed_rule = keyed_hash(f"{settings.teacher_claim}\n{settings.oidc_tenant}")
        self._sign_in_lasts = timedelta(hours=settings.sign_in_hours)
        self._hashed_from: Schools | None = None
        self._hashed_emails: frozenset[str] = frozenset()
        if not (self._teachers or self._teacher_rule or self._file):
            raise Misconfigured(
                f"With sign-in on, only teachers open rooms. Say who they are with {PREFIX}TEACHERS, "
                f"{PREFIX}TEACHER_CLAIM or {PREFIX}STAFF_FILE."
            )

    @property
    def has_operators(self) -> bool:
        return bool(self._operators or self._operator_rule)

    def account_of(self, owner: str, browser: str, claims: Claims, now: datetime) -> Account:
        name = _short(name_in(claims) or "Staff")
        if not self._tenant.includes(claims):
            log.info("not of our district", tenants=sorted(tenants_in(claims)), setting=f"{PREFIX}OIDC_TENANT")
            claims = {}
        schools = values_of(claims, self._school_claim) if self._school_claim else []
        return Account(
            owner=owner,
            browser=browser,
            name=name,
            email=verified_email(claims, self._trust_email, self._tenant.vouches_for_email(claims)),
            teacher_by_claim=self._teacher_rule is not None and self._teacher_rule.holds_for(claims),
            operator_by_claim=self._operator_rule is not None and self._operator_rule.holds_for(claims),
            school=_short(schools[0]) if schools else None,
            signed_in_at=now,
        )

    def member_for(self, account: Account) -> StaffMember | None:
        """The lists are asked at every request, so taking someone off one doesn't wait for their cookie to expire."""
        listed = self._listed()
        teacher = account.teacher_by_claim or account.email in self._teachers or account.email in listed
        operator = account.operator_by_claim or account.email in self._operators
        school = listed.get(account.email or "") or account.school
        return StaffMember(account, teacher, operator, school) if teacher or operator else None

    def identity_of(self, account: Account) -> Identified:
        return Identified(
            signed_in_at=account.signed_in_at,
            email=self._hash(account.email) if account.email else None,
            claim_rule=self._hashed_rule if account.teacher_by_claim else None,
        )

    def staff_list(self) -> StaffList:
        if (listed := self._listed()) is not self._hashed_from:
            self._hashed_from, self._hashed_emails = listed, frozenset(map(self._hash, self._teachers.union(listed)))
        return StaffList(self._hashed_emails, self._hashed_rule, self._sign_in_lasts)

    def _listed(self) -> Schools:
        """The same object for as long as the file is unchanged."""
        return self._file.schools() if self._file else _NOBODY


def _read(setting: str, given: GivenT | None, parse: Callable[[GivenT], ReadT]) -> ReadT | None:
    try:
        return None if given is None else parse(given)
    except ValueError as fault:
        raise Misconfigured(f"{PREFIX}{setting.upper()}: {fault}.") from None


def _emails(listed: str) -> frozenset[str]:
    emails = [fold_email(email) for email in re.findall(r"[^\s,;]+", listed)]
    if wrong := next((email for email in emails if not EMAIL.fullmatch(email)), None):
        raise ValueError(f"\"{wrong}\" isn't one person's address. A whole domain would let students in")
    return frozenset(emails)


def _short(text: str) -> str:
    return "".join(filter(str.isprintable, tidy(text)))[:LONGEST_TEXT]
