"""Who counts as a teacher or an operator, and which school is theirs."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.gateway.auth.staff.claims import ClaimRule, Claims, fold_email, values_of, verified_email
from kittycorner.gateway.auth.staff.spreadsheet import tidy
from kittycorner.gateway.auth.staff.staff_file import EMAIL, StaffFile
from kittycorner.runtime.settings import PREFIX, Settings

GivenT = TypeVar("GivenT")
ReadT = TypeVar("ReadT")

LONGEST_TEXT = 120


class Account(Message):
    """What we keep, in a cookie, of the provider's word."""

    owner: str
    name: str
    email: str | None
    teacher_by_claim: bool
    operator_by_claim: bool
    school: str | None
    signed_in_at: datetime | None = None


@dataclass(frozen=True)
class StaffMember:
    owner: str
    name: str
    teacher: bool
    operator: bool
    school: str | None
    signed_in_at: datetime | None


class Policy:
    def __init__(self, settings: Settings) -> None:
        self._teachers = _read("teachers", settings.teachers, _emails) or frozenset()
        self._operators = _read("operators", settings.operators, _emails) or frozenset()
        self._teacher_rule = _read("teacher_claim", settings.teacher_claim, ClaimRule.parse)
        self._operator_rule = _read("operator_claim", settings.operator_claim, ClaimRule.parse)
        self._file = _read("staff_file", settings.staff_file, StaffFile)
        self._school_claim = settings.school_claim
        self._trust_email = settings.oidc_trust_email
        if not (self._teachers or self._teacher_rule or self._file):
            raise Misconfigured(
                f"With sign-in on, only teachers open rooms. Say who they are with {PREFIX}TEACHERS, "
                f"{PREFIX}TEACHER_CLAIM or {PREFIX}STAFF_FILE."
            )

    @property
    def has_operators(self) -> bool:
        return bool(self._operators or self._operator_rule)

    def account_of(self, owner: str, claims: Claims, now: datetime) -> Account:
        names = [name for claim in ("name", "email", "preferred_username") for name in values_of(claims, claim)]
        schools = values_of(claims, self._school_claim) if self._school_claim else []
        return Account(
            owner=owner,
            name=_short(names[0]) if names else "Staff",
            email=verified_email(claims, self._trust_email),
            teacher_by_claim=self._teacher_rule is not None and self._teacher_rule.holds_for(claims),
            operator_by_claim=self._operator_rule is not None and self._operator_rule.holds_for(claims),
            school=_short(schools[0]) if schools else None,
            signed_in_at=now,
        )

    def member_for(self, account: Account) -> StaffMember | None:
        """The lists are asked at every request, so taking someone off one doesn't wait for their cookie to expire."""
        listed = self._file.schools() if self._file else {}
        teacher = account.teacher_by_claim or account.email in self._teachers or account.email in listed
        operator = account.operator_by_claim or account.email in self._operators
        school = listed.get(account.email or "") or account.school
        member = StaffMember(account.owner, account.name, teacher, operator, school, account.signed_in_at)
        return member if teacher or operator else None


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
