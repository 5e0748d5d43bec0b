"""The record of erasures."""

import sqlalchemy as sql
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "erasures",
        sql.Column("id", sql.String, primary_key=True),
        sql.Column("at", sql.BigInteger, nullable=False),
    )
    op.create_index("erasures_by_time", "erasures", ["at"])
