"""The rest of a game's stored result. The scoreboard fills in older rows from the logs, as it reads them."""

import sqlalchemy as sql
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("scoreboard_scores", sql.Column("printed_points", sql.Float))
    op.add_column("scoreboard_scores", sql.Column("place", sql.Integer))
    op.add_column("scoreboard_scores", sql.Column("ended_because", sql.String))
