"""The lobby's handlers for the class's questions."""

import asyncio
from datetime import datetime

from kittycorner.domain.question import commands
from kittycorner.domain.question.decide import decide
from kittycorner.domain.question.log import QUESTION_LOG, question_id
from kittycorner.domain.question.posing import pose
from kittycorner.domain.question.state import Question
from kittycorner.domain.question.view import QuestionView, view_question
from kittycorner.domain.room.decide.questions import put_up, take_down
from kittycorner.domain.room.events import RoomDecision
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.names import visible_line
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.store import Prompt, RosterStore
from kittycorner.runtime.runtime import Runtime


async def start(runtime: Runtime, rosters: Rosters, store: RosterStore) -> None:
    questions = Questions(runtime, rosters, store)
    await runtime.answer(commands.AskQuestion, questions.ask)
    await runtime.answer(commands.ReadQuestion, questions.read)
    await runtime.answer(commands.CloseQuestion, questions.close)
    for command in commands.QuestionCommand.__subclasses__():
        await runtime.answer(command, questions.obey)


class Questions:
    def __init__(self, runtime: Runtime, rosters: Rosters, store: RosterStore) -> None:
        self._rooms = runtime.repository(ROOM_LOG)
        self._questions = runtime.repository(QUESTION_LOG)
        self._rosters = rosters
        self._store = store

    async def ask(self, command: commands.AskQuestion) -> QuestionView:
        """The room's event comes last. If anything fails before it, no screen hears of a half-made question."""
        id, prompt = question_id(command.code, command.command), visible_line(command.prompt)

        def put_it_up(room: Room | None, _now: datetime | None = None) -> RoomDecision:
            return put_up(_existing(room), command.actor, id, has_prompt=bool(prompt))

        room = await self._room(command.code)
        if isinstance(decision := put_it_up(room), Refusal):
            raise Refused(decision)
        asked = await asyncio.to_thread(pose, command.source, bool(prompt), command.warm_up)
        stored = await self._questions.execute(id, lambda known, _now: [] if known else [asked], command.command)
        if decision and prompt:
            room = await self._rosters.add_prompt(room, Prompt(room=room.code, question=id, text=prompt), put_it_up)
        elif decision:
            room = _existing((await self._rooms.execute(room.code, put_it_up)).state)
        return await self._view(id, stored.state, room, command.actor)

    async def read(self, request: commands.AboutQuestion) -> QuestionView:
        room = await self._room(request.code)
        question = (await self._questions.read(request.question)).state
        return await self._view(request.question, question, room, request.actor)

    async def close(self, command: commands.CloseQuestion) -> QuestionView:
        await self._rooms.execute(
            command.code, lambda room, _now: take_down(_existing(room), command.actor, command.question)
        )
        return await self.read(command)

    async def obey(self, command: commands.QuestionCommand) -> QuestionView:
        room = await self._room(command.code)
        is_up = room.question == command.question
        stored = await self._questions.execute(
            command.question, lambda question, _now: decide(question, command, is_up), command.command
        )
        return await self._view(command.question, stored.state, room, command.actor)

    async def _view(self, id: str, question: Question | None, room: Room, viewer: Actor) -> QuestionView:
        if question is None:
            raise Refused("unknown_question")
        prompt = await self._store.prompt(room.code, id) if question.asked.has_prompt else None
        return view_question(id, question, room, viewer.player, prompt)

    async def _room(self, code: str) -> Room:
        return _existing((await self._rooms.read(code)).state)


def _existing(room: Room | None) -> Room:
    if room is None:
        raise Refused("unknown_question")
    return room
