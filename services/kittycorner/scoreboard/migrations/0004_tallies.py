"""What a class's pages need of each pupil's profile."""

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
        sql.Column("summary", sql.String, nullable=False),
    )
    op.create_table(
        "scoreboard_efforts",
        sql.Column("profile", sql.String, primary_key=True),
        sql.Column("exercise", sql.String, primary_key=True),
        sql.Column("tried_at", sql.BigInteger),
        sql.Column("solved_at", sql.BigInteger),
        sql.Column("brought", sql.Boolean, nullable=False),
    )
