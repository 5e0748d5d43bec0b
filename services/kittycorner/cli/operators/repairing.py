"""The commands that find faults and mend them."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from kittycorner.cli.operators.options import AnyCode, AsJson, Data, run_on
from kittycorner.cli.terminal import counted, in_words, print_rows, print_summary
from kittycorner.runtime.failure import Failure


def verify(data: Data = None, as_json: AsJson = False) -> None:
    """Check every log against the rules and the SQL views. It names the first difference."""
    from kittycorner.operations.verify import compare

    verified = run_on(data, compare.verify)
    found, checked = verified.differences, in_words(verified.counts)
    if as_json:
        print(json.dumps({**verified.counts, "differences": [asdict(one) for one in found]}))
    if found:
        raise Failure(f"{counted(len(found), 'difference')} in {checked}. The first: {found[0]}.")
    if not as_json:
        print(f"Verified {checked}. They agree with the rules and the SQL views.")


def rebuild(
    views: Annotated[
        list[str] | None, typer.Argument(help="Such as scores, reminders or rooms. By default, all.")
    ] = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Make SQL views again from the logs."""
    from kittycorner.operations import rebuild as projections

    rebuilt = run_on(data, lambda installation: projections.rebuild(installation, views or ()))
    listed = ", ".join(f"{name} ({counted(count, 'row')})" for name, count in rebuilt.rows.items())
    print_summary(rebuilt.rows, as_json, f"Rebuilt {listed}.")
    if broken := rebuilt.broken:
        raise Failure(f"The rooms of {counted(len(broken), 'broken log')} kept their rows. The first: {broken[0]}.")


def set_aside(code: AnyCode = None, data: Data = None, as_json: AsJson = False) -> None:
    """List the messages that broke their handler."""
    from kittycorner.operations.dead_letters import dead_letters

    rows = [
        letter.model_dump(exclude={"type"}) | {"status": "retrying" if letter.type == "retry_ordered" else "set aside"}
        for letter in run_on(data, lambda installation: dead_letters(installation, code))
    ]
    print_rows(rows, as_json, "Nothing is set aside.")


def retry(
    code: AnyCode = None,
    wait: Annotated[float, typer.Option(min=0, help="Seconds to wait for the outcome.")] = 30,
    data: Data = None,
) -> None:
    """Have the services handle their set-aside messages again."""
    from kittycorner.operations import dead_letters
    from kittycorner.operations.installation import Installation

    async def outcome(installation: Installation) -> str:
        if not (letters := await dead_letters.dead_letters(installation, code)):
            return "Nothing is set aside."
        left, messages = await dead_letters.retry(installation, letters, wait), counted(len(letters), "message")
        if left:
            first = f"{left[0].follower} on {left[0].log}, with {left[0].error}"
            raise Failure(f"{counted(len(left), 'message')} failed again. The first: {first}. See that service's log.")
        return f"The services will retry {messages} when they start." if left is None else f"Handled {messages}."

    print(run_on(data, outcome))
