"""Each school's usage in each week."""

import sqlalchemy as sql
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "scoreboard_usage",
        sql.Column("week", sql.String, primary_key=True),
        sql.Column("school", sql.String, primary_key=True),
        sql.Column("lessons", sql.Integer, nullable=False),
        sql.Column("children", sql.Integer, nullable=False),
        sql.Column("games", sql.Integer, nullable=False),
    )
