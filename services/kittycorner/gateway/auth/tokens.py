"""All that comes from the secret key: tokens, recovery keys, and the hashes that recognise a repeated command."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from typing import NamedTuple

from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import CODE_LETTERS, PROFILE_ID
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refused

LONGEST_KEY = 255
RECOVERY_LETTERS = 12
RECOVERY_DIGITS = 15
# We can't see how random a key is, only whether it has room for 128 bits.
_FEWEST_HEX_DIGITS = 32
_FEWEST_OTHER_CHARACTERS = 22
_TOKEN = re.compile(r"(1\.([A-Z]{1,32})\.([0-9a-f]{1,32})(?:\.([0-9a-f]{12}))?)\.([\w-]{43})", re.ASCII)
_PROFILE_TOKEN = re.compile(rf"(p1\.({PROFILE_ID}))\.([\w-]{{43}})", re.ASCII)
_PUPIL_TOKEN = re.compile(r"(u1\.([0-9a-f]{32})\.([0-9a-f]{16}))\.([\w-]{43})", re.ASCII)


class Device(NamedTuple):
    """What a token proves. The room's log says whose seat the device holds now, if anybody's."""

    room: str
    """Its code. A class's teacher has the class's here."""
    id: str
    browser: str = ""
    """A teacher who signs in is the same device in every browser, so this tells their tokens apart."""

    @property
    def holder(self) -> str:
        """What signing out ends."""
        return self.browser or self.id


def new_browser() -> str:
    return secrets.token_hex(6)


class Signer:
    def __init__(self, secret_key: str) -> None:
        # Copying this is quicker than `hmac.digest`, which also hands the interpreter to other threads.
        self._keyed = hmac.new(secret_key.encode(), digestmod="sha256")

    def token_for(self, device: Device) -> str:
        claim = ".".join(filter(None, ("1", device.room, device.id, device.browser)))
        return f"{claim}.{self._signature(claim)}"

    def device_of(self, token: str | None) -> Device:
        if token is None:
            raise Refused("no_token")
        match = _TOKEN.fullmatch(token)
        if match is None or not hmac.compare_digest(match[5], self._signature(match[1])):
            raise Refused("bad_token")
        return Device(match[2], match[3], match[4] or "")

    def profile_token(self, profile: str) -> str:
        claim = f"p1.{profile}"
        return f"{claim}.{self._signature(claim)}"

    def profile_of(self, token: str | None) -> str:
        match = _PROFILE_TOKEN.fullmatch(token or "")
        if match is None or not hmac.compare_digest(match[3], self._signature(match[1])):
            raise Refused("unknown_profile")
        return match[2]

    def pupil_token(self, pupil: str, card: str) -> str:
        claim = f"u1.{pupil}.{card}"
        return f"{claim}.{self._signature(claim)}"

    def card_of(self, token: str | None) -> tuple[str, str] | None:
        """The ids of the pupil and of their card, if this is a pupil's token."""
        match = _PUPIL_TOKEN.fullmatch(token or "")
        return (match[2], match[3]) if match and hmac.compare_digest(match[4], self._signature(match[1])) else None

    def class_invitation(self, code: str, link: str) -> str:
        return f"{link}.{self._signature(f'i1.{code}.{link}')}"

    def class_key(self, code: str, teacher: str) -> str:
        return self._letters("class recovery", code, teacher)

    def recovery_code(self, opening: CommandId) -> str:
        """A new profile's. It is random to anyone else, but the same when the request is repeated."""
        number = int.from_bytes(self._hash("recovery code", opening.key))
        return f"{number % 10**RECOVERY_DIGITS:0{RECOVERY_DIGITS}}"

    def recovery_key(self, room: Room, device: str | None = None) -> str:
        """Worked out when it is needed, so it is stored nowhere. Erasing the room's names ends it for good."""
        return self._letters("recovery", room.code, device or room.teacher_device, str(room.erasures))

    def command_id(self, caller: Device | None, route: str, key: str | None, body: str) -> CommandId:
        """Without an Idempotency-Key we make one up, so that our own retries are safe too."""
        if key is None:
            key = secrets.token_hex(16)
        elif not 0 < len(key) <= LONGEST_KEY:
            raise Refused("bad_request", f"An Idempotency-Key has 1 to {LONGEST_KEY} characters.")
        elif caller is None and not _has_room_for_128_bits(key):
            raise Refused("weak_idempotency_key")
        scope = (caller.id if caller else "", route, key)
        return CommandId(key=self._hash("key", *scope).hex()[:32], body=self._hash("body", *scope, body).hex()[:8])

    def _letters(self, *parts: str) -> str:
        return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in self._hash(*parts)[:RECOVERY_LETTERS])

    def _signature(self, claim: str) -> str:
        return urlsafe_b64encode(self._hash("token", claim)).rstrip(b"=").decode()

    def _hash(self, *parts: str) -> bytes:
        keyed = self._keyed.copy()
        keyed.update("\n".join(parts).encode(errors="replace"))
        return keyed.digest()


def _has_room_for_128_bits(key: str) -> bool:
    bare = key.strip('"')
    digits = bare.replace("-", "")
    if re.fullmatch("[0-9a-f]*|[0-9A-F]*", digits):
        return len(digits) >= _FEWEST_HEX_DIGITS
    return len(bare) >= _FEWEST_OTHER_CHARACTERS
