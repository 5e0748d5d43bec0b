"""Classes' names, their pupils' names, notes and cards, and the list of who teaches which."""

import sqlalchemy as sql
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "lobby_classes",
        sql.Column("school_class", sql.String, primary_key=True),
        sql.Column("name", sql.String, nullable=False),
    )
    op.create_table(
        "lobby_pupils",
        sql.Column("school_class", sql.String, primary_key=True),
        sql.Column("pupil", sql.String, primary_key=True),
        sql.Column("name", sql.String, nullable=False),
        sql.Column("first_name", sql.String, nullable=False),
        sql.Column("initial", sql.String, nullable=False),
        sql.Column("allowance", sql.String, nullable=False),
        sql.Column("written_at", sql.BigInteger, nullable=False),
    )
    op.create_index("lobby_pupils_by_id", "lobby_pupils", ["pupil"])
    op.create_table(
        "lobby_cards",
        sql.Column("school_class", sql.String, primary_key=True),
        sql.Column("pupil", sql.String, primary_key=True),
        sql.Column("card", sql.String, primary_key=True),
        sql.Column("code", sql.String, nullable=False),
    )
    op.create_index("lobby_cards_by_code", "lobby_cards", ["code"])
    op.create_table(
        "lobby_pupil_pairs",
        sql.Column("school_class", sql.String, primary_key=True),
        sql.Column("one", sql.String, primary_key=True),
        sql.Column("other", sql.String, primary_key=True),
    )
    op.create_index("lobby_pupil_pairs_by_pupil", "lobby_pupil_pairs", ["one"])
    op.create_table(
        "lobby_class_teachers",
        sql.Column("school_class", sql.String, primary_key=True),
        sql.Column("teacher", sql.String, primary_key=True),
        sql.Column("owner", sql.String),
        sql.Column("school", sql.String),
    )
    op.create_index("lobby_class_teachers_by_owner", "lobby_class_teachers", ["owner"])
