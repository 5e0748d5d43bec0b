"""What all of the lobby's SQL tables share."""

from pathlib import Path

from sqlalchemy.orm import registry
from sqlmodel import SQLModel

from kittycorner.eventsourcing.projection import Schema

SCHEMA = Schema("lobby", Path(__file__).parent / "migrations")


class Model(SQLModel, registry=registry()):
    pass
