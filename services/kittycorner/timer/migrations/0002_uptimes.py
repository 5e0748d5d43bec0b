"""Each gateway's uptimes and players, in place of the one time at which any gateway last beat."""

import sqlalchemy as sql
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "timer_uptimes",
        sql.Column("gateway", sql.String, primary_key=True),
        sql.Column("number", sql.Integer, primary_key=True),
        sql.Column("since", sql.BigInteger, nullable=False),
        sql.Column("until", sql.BigInteger, nullable=False),
    )
    op.execute("INSERT INTO timer_uptimes SELECT '0.1.0', 0, down_until, last_beat FROM timer_uptime")
    op.drop_table("timer_uptime")
    op.create_table(
        "timer_links",
        sql.Column("room", sql.String, primary_key=True),
        sql.Column("player", sql.String, primary_key=True),
        sql.Column("gateway", sql.String, nullable=False),
        sql.Column("since", sql.BigInteger, nullable=False),
        sql.Column("lost_since", sql.BigInteger, nullable=False),
    )
