"""How a command is refused. A decider returns a Refusal, and a handler raises it as Refused."""

from kittycorner.eventsourcing.core.message import Message


class Refusal(Message):
    code: str
    about: tuple[str, ...] = ()
    """The parts of the request that caused it."""
    because: str | None = None
    """Words to use in place of the code's usual ones."""
    cause: str | None = None
    """Another code, whose words follow those of `because`."""


class Refused(Exception):
    def __init__(self, refusal: Refusal | str, because: str | None = None) -> None:
        self.refusal = Refusal(code=refusal, because=because) if isinstance(refusal, str) else refusal
        super().__init__(self.refusal.code)
