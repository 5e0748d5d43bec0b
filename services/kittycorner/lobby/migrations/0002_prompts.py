"""The prompts that teachers write with their questions."""

import sqlalchemy as sql
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "lobby_prompts",
        sql.Column("room", sql.String, primary_key=True),
        sql.Column("question", sql.String, primary_key=True),
        sql.Column("text", sql.String, nullable=False),
    )
