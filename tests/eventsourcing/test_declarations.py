"""Nothing that Kittycorner stores is missing from its catalogue, and so from its backups."""

import pkgutil
from importlib import import_module

import pytest
from sqlmodel import SQLModel

import kittycorner.domain
from kittycorner import wiring
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.runtime.settings import Settings

# What the gateways' beats told, which means nothing after a restore.
NOT_WORTH_KEEPING = {"timer_uptimes", "timer_links"}


@pytest.fixture
def catalogue():
    return wiring.runtime_for(Settings()).catalogue


def defined_in(package):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        yield from vars(import_module(module.name)).values()


def test_every_kind_of_log_in_the_domain_is_declared(catalogue):
    kinds = {value.name for value in defined_in(kittycorner.domain) if isinstance(value, LogKind)}
    assert kinds == {declared.kind.name for declared in catalogue}


def test_every_services_sql_table_is_a_projection_or_personal_rows(catalogue):
    values = (value for service in wiring.SERVICES for value in defined_in(import_module(f"kittycorner.{service}")))
    models = {value for value in values if isinstance(value, type(SQLModel)) and hasattr(value, "__table__")}
    declared = {table.model for table in (catalogue.projected | catalogue.personal_rows).values()}
    assert {model.__tablename__ for model in models - declared} == NOT_WORTH_KEEPING
