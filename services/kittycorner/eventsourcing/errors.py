"""Failures that aren't the caller's fault."""


class Outage(Exception):
    """Something that we depend on didn't answer. Trying again later may work."""


class Broken(Exception):
    """Another service hit a fault of its own while answering. Trying again won't help."""


class Misconfigured(Exception):
    """We can't run like this. The message tells the operator what to change."""
