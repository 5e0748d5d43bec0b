"""The names that programs and scripts may rely on."""

from importlib import import_module

from typer.main import get_command

from kittycorner.cli.main import app
from kittycorner.gateway.app import create_app
from kittycorner.runtime.settings import PREFIX, Settings

ENGINE_MODULES = ("", ".sgf", ".gtp", ".search.player")
# They remake Kittycorner's own data, and change with it.
DEVELOPERS_COMMANDS = ("train", "challenges")


def public_names() -> set[str]:
    return {*_routes(), *_commands(), *_exports(), *(PREFIX + name.upper() for name in Settings.model_fields)}


def _routes():
    for path, methods in create_app(None).openapi()["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)


def _commands():
    for name, command in get_command(app).commands.items():
        if name not in DEVELOPERS_COMMANDS:
            flags = (flag for parameter in command.params for flag in parameter.opts if flag.startswith("-"))
            yield f"kittycorner {name}"
            yield from (f"kittycorner {name} {flag}" for flag in flags)


def _exports():
    for module in (import_module(f"kittycorner_engine{suffix}") for suffix in ENGINE_MODULES):
        yield from (f"{module.__name__}.{name}" for name in module.__all__)
