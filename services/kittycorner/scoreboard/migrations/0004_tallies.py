"""How many lessons and games each pupil's profile holds."""

import sqlalchemy as sql
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "scoreboard_tallies",
        sql.Column("profile", sql.String, primary_key=True),
        sql.Column("lessons", sql.Integer, nullable=False),
        sql.Column("games", sql.Integer, nullable=False),
    )
