"""Reading and writing classes' names, notes and cards."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, delete, select

from kittycorner.domain.school_class.cards import card_code
from kittycorner.domain.school_class.matching import PupilName
from kittycorner.domain.shared.names import unused_name
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.lobby.classes.tables import CLASS_ROWS, PUPILS_ROWS, CardRow, ClassName, PupilPair, PupilRow, Teaching
from kittycorner.runtime.database import Database
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.milliseconds import to_milliseconds


@dataclass(frozen=True)
class ClassRows:
    name: str
    pupils: Mapping[str, PupilRow]
    """By id. The class's log says which of them are its pupils."""
    apart: Sequence[tuple[str, str]]

    def name_of(self, pupil: str) -> str:
        return self.pupils[pupil].name if pupil in self.pupils else ""

    def allowance_of(self, pupil: str) -> Allowance:
        return self.pupils[pupil].allowance if pupil in self.pupils else "usual"

    def names(self, pupils: Collection[str]) -> dict[str, PupilName]:
        return {pupil: self.pupils[pupil].names for pupil in pupils if pupil in self.pupils}


class ClassStore:
    def __init__(self, database: Database, erasures: ErasureStore, clock: Callable[[], datetime]) -> None:
        self._database = database
        self._erasures = erasures
        self._clock = clock

    async def of_class(self, code: str) -> ClassRows:
        def read(session: Session) -> ClassRows:
            named = session.get(ClassName, code)
            pupils = session.exec(select(PupilRow).where(PupilRow.school_class == code))
            pairs = select(PupilPair.one, PupilPair.other).where(PupilPair.school_class == code)
            by_id = {row.pupil: row for row in pupils}
            return ClassRows(
                named.name if named else "", by_id, sorted((one, other) for one, other in session.exec(pairs))
            )

        return await self._database.run(read)

    async def of_pupils(self, pupils: Collection[str]) -> Sequence[PupilRow]:
        """A pupil who is changing class has a row in each."""
        query = select(PupilRow).where(col(PupilRow.pupil).in_(pupils))
        return await self._database.run(lambda session: session.exec(query).all())

    async def called(self, name: str, school: str | None) -> Sequence[PupilRow]:
        """Classes that the list of teachers has yet to hear of come too, whatever their school."""
        elsewhere = select(Teaching.school_class).where(col(Teaching.school).is_distinct_from(school))
        query = select(PupilRow).where(col(PupilRow.school_class).not_in(elsewhere))
        return await self._database.run(
            lambda session: [row for row in session.exec(query) if row.names.answers_to(name)]
        )

    async def schools(self) -> Sequence[str | None]:
        return await self._database.run(lambda session: session.exec(select(Teaching.school).distinct()).all())

    async def taught_by(self, owner: str) -> Sequence[str]:
        query = select(Teaching.school_class).where(Teaching.owner == owner).distinct()
        return await self._database.run(lambda session: session.exec(query).all())

    async def card_codes(self, code: str) -> dict[str, str]:
        """By the card's id."""
        query = select(CardRow.card, CardRow.code).where(CardRow.school_class == code)
        return dict(await self._database.run(lambda session: session.exec(query).all()))

    async def cards_with(self, secret: str) -> Sequence[CardRow]:
        query = select(CardRow).where(CardRow.code == secret)
        return await self._database.run(lambda session: session.exec(query).all())

    async def name_class(self, code: str, name: str) -> None:
        await self._write(ClassName(school_class=code, name=name))

    async def write_names(self, code: str, names: Mapping[str, PupilName], cards: Mapping[str, str]) -> None:
        """For a class list. `cards` has the id of each new pupil's first card."""

        def write(session: Session) -> None:
            for pupil, name in names.items():
                row = self._row_for(session, code, pupil)
                row.name, row.first_name, row.initial = name.shown, name.first_name, name.initial
                session.exec(self._database.upsert(PupilRow).values(row.model_dump()))
            for pupil, card in cards.items():
                self._add_card_in(session, code, pupil, card)

        await self._database.run(write)

    async def change(self, code: str, pupil: str, name: str | None, allowance: Allowance | None) -> None:
        def change(session: Session) -> None:
            row = session.get(PupilRow, (code, pupil), with_for_update=True) or self._new_row(code, pupil)
            row.name, row.allowance = name or row.name, allowance or row.allowance
            row.first_name = row.first_name or row.name
            session.add(row)

        await self._database.run(change)

    async def keep_apart(self, code: str, pupils: tuple[str, str], apart: bool) -> None:
        one, other = sorted(pupils)
        if apart:
            await self._write(PupilPair(school_class=code, one=one, other=other))
        else:
            drop = delete(PupilPair).filter_by(school_class=code, one=one, other=other)
            await self._database.run(lambda session: session.exec(drop))

    async def add_card(self, code: str, pupil: str, card: str) -> None:
        def add(session: Session) -> None:
            # After a restore without names they have no row, and their token is looked up by it.
            session.exec(self._database.upsert(PupilRow).values(self._row_for(session, code, pupil).model_dump()))
            self._add_card_in(session, code, pupil, card)

        await self._database.run(add)

    async def drop_card(self, code: str, card: str) -> None:
        drop = delete(CardRow).filter_by(school_class=code, card=card)
        await self._database.run(lambda session: session.exec(drop))

    async def copy(self, pupil: str, code: str, to: str) -> None:
        """For a pupil who changes class. Their name is told apart from those that are there."""

        def copy(session: Session) -> None:
            others = select(PupilRow.name).where(PupilRow.school_class == to, PupilRow.pupil != pupil)
            if row := session.get(PupilRow, (code, pupil)):
                name = row.name and unused_name(row.name, session.exec(others))
                moved = row.model_dump() | {"school_class": to, "name": name, "written_at": self._now()}
                session.exec(self._database.upsert(PupilRow).values(moved))
            for card in session.exec(select(CardRow).filter_by(school_class=code, pupil=pupil)).all():
                session.exec(self._database.upsert(CardRow).values(card.model_dump() | {"school_class": to}))

        await self._database.run(copy)

    async def drop(self, code: str, pupils: Collection[str]) -> None:
        """Rows that the class's log doesn't call for. Unlike an erasure, this goes on no record."""

        def drop(session: Session) -> None:
            for table in PUPILS_ROWS:
                session.exec(delete(table.model).where(table.root_column == code, table.is_about(pupils)))

        if pupils:
            await self._database.run(drop)
            await self._database.scrub()

    async def erase_pupils(self, code: str, pupils: Collection[str]) -> None:
        await self._erasures.erase_people(PUPILS_ROWS, code, pupils)

    async def erase_class(self, code: str) -> None:
        await self._erasures.erase(CLASS_ROWS, code)

    async def _write(self, row: ClassName | PupilPair) -> None:
        upsert = self._database.upsert(type(row)).values(row.model_dump())
        await self._database.run(lambda session: session.exec(upsert))

    def _add_card_in(self, session: Session, code: str, pupil: str, card: str) -> None:
        """A repeat keeps the code that was made the first time."""
        row = CardRow(school_class=code, pupil=pupil, card=card, code=card_code(secrets.token_hex()))
        session.exec(self._database.insert(CardRow).values(row.model_dump()).on_conflict_do_nothing())

    def _row_for(self, session: Session, code: str, pupil: str) -> PupilRow:
        """A copy, which the session doesn't track."""
        stored = session.get(PupilRow, (code, pupil), with_for_update=True)
        return PupilRow(**stored.model_dump()) if stored else self._new_row(code, pupil)

    def _new_row(self, code: str, pupil: str) -> PupilRow:
        return PupilRow(school_class=code, pupil=pupil, written_at=self._now())

    def _now(self) -> int:
        return to_milliseconds(self._clock())
