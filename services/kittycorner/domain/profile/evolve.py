"""How each event changes a profile."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime

from kittycorner.domain.profile import events
from kittycorner.domain.profile.efforts import Effort, exercises_in
from kittycorner.domain.profile.state import Profile, Tournament
from kittycorner.domain.shared.exercise import Exercise

_ENDINGS_KEPT = 20


def evolve(profile: Profile | None, event: events.ProfileEvent, at: datetime) -> Profile:
    if isinstance(event, events.ProfileOpened):
        return Profile(event.profile, last_used=at, of_pupil=event.of_pupil)
    if profile is None:
        raise ValueError(f"a profile's log starts with profile_opened, not {event.type}")
    match event:
        case events.ProfileVisited():
            return replace(profile, last_used=at)
        case events.GameBegun(table=table):
            profile = _with_efforts(profile, exercises_in(event), lambda effort: effort.begun(event, at))
            undecided = {**profile.undecided, table: event}
            return replace(profile, tables={**profile.tables, table: at}, undecided=undecided, last_used=at)
        case events.GameDecided(table=decided) | events.GameVoided(table=decided):
            profile = _game_ended(profile, event, at)
            undecided = {table: game for table, game in profile.undecided.items() if table != decided}
            endings = (*profile.latest_endings, event)[-_ENDINGS_KEPT:]
            return replace(profile, tables={**profile.tables, decided: at}, undecided=undecided, latest_endings=endings)
        case events.RatingChanged(variant=variant):
            history = (*profile.ratings.get(variant, ()), (at, event))
            return replace(profile, ratings={**profile.ratings, variant: history})
        case events.TournamentMoved(stop=stop, wins=wins, losses=losses):
            return replace(profile, tournaments={**profile.tournaments, stop: Tournament(wins, losses)})
        case events.TrophyWon(stop=stop, trophy=trophy):
            best = events.better_trophy(trophy, profile.trophies.get(stop))
            return replace(profile, trophies={**profile.trophies, stop: best})
        case events.ChallengeSolved(challenge=challenge):
            return _solved(profile, Exercise.challenge(challenge), at)
        case events.ActivityTried(activity=activity):
            missed = event.verdict.code not in ("unfinished", "solved")
            profile = _with_efforts(profile, [Exercise.activity(activity)], lambda effort: effort.tried(at, missed))
            record = profile.activity(activity).after(event, at)
            return replace(profile, activities={**profile.activities, activity: record}, last_used=at)
        case events.ActivitySolved(activity=activity):
            return _solved(profile, Exercise.activity(activity), at)
        case events.LessonAttended():
            return replace(profile, record=profile.record.after(event), last_used=at)
        case events.LessonGamePlayed(feats=feats):
            return replace(profile, record=profile.record.after(event), feats=profile.feats.union(feats), last_used=at)
        case events.LessonGameRuled():
            return replace(profile, record=profile.record.after(event))
        case events.ProgressBrought():
            return replace(_brought(profile, event), last_used=at)
        case events.ProfileEnded():
            return replace(profile, ended=True)


def _game_ended(profile: Profile, ending: events.GameDecided | events.GameVoided, at: datetime) -> Profile:
    game = profile.undecided.get(ending.table)
    exercises = exercises_in(game) if game else []
    if isinstance(ending, events.GameVoided):
        return _with_efforts(profile, exercises, lambda effort: effort.voided(ending.table))
    profile = _with_efforts(profile, exercises, lambda effort: effort.decided(ending.table, ending.outcome, at))
    return replace(profile, feats=profile.feats.union(ending.feats))


def _solved(profile: Profile, exercise: Exercise, at: datetime) -> Profile:
    profile = _with_efforts(profile, [exercise], lambda effort: effort.solved(at))
    if exercise.kind == "activity":
        record = replace(profile.activity(exercise.name), solved_at=at)
        return replace(profile, activities={**profile.activities, exercise.name: record})
    return (
        replace(profile, challenges=(*profile.challenges, exercise.name)) if exercise.kind == "challenge" else profile
    )


def _brought(profile: Profile, brought: events.ProgressBrought) -> Profile:
    for exercise_id, solved_at in brought.solved.items():
        exercise = Exercise.with_id(exercise_id)
        profile = _with_efforts(
            _solved(profile, exercise, solved_at), [exercise], lambda one: replace(one, brought=True)
        )
    trophies, ratings = {**profile.trophies, **brought.trophies}, {**profile.ratings, **brought.ratings}
    return replace(profile, trophies=trophies, ratings=ratings, feats=profile.feats.union(brought.feats))


def _with_efforts(profile: Profile, exercises: Iterable[Exercise], change: Callable[[Effort], Effort]) -> Profile:
    changed = {exercise.id: change(profile.effort(exercise.id)) for exercise in exercises}
    return replace(profile, efforts={**profile.efforts, **changed})
