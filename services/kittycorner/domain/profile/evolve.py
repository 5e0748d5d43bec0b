"""How each event changes a profile."""

from dataclasses import replace
from datetime import datetime
from typing import get_args

from kittycorner.domain.profile import events
from kittycorner.domain.profile.state import Profile, Tournament

_BEST_FIRST = get_args(events.Trophy)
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
            undecided = {**profile.undecided, table: event}
            return replace(profile, tables={**profile.tables, table: at}, undecided=undecided, last_used=at)
        case events.GameDecided(table=decided) | events.GameVoided(table=decided):
            undecided = {table: game for table, game in profile.undecided.items() if table != decided}
            endings = (*profile.latest_endings, event)[-_ENDINGS_KEPT:]
            return replace(profile, tables={**profile.tables, decided: at}, undecided=undecided, latest_endings=endings)
        case events.RatingChanged(variant=variant):
            history = (*profile.ratings.get(variant, ()), (at, event))
            return replace(profile, ratings={**profile.ratings, variant: history})
        case events.TournamentMoved(stop=stop, wins=wins, losses=losses):
            return replace(profile, tournaments={**profile.tournaments, stop: Tournament(wins, losses)})
        case events.TrophyWon(stop=stop, trophy=trophy):
            best = min(trophy, profile.trophies.get(stop, trophy), key=_BEST_FIRST.index)
            return replace(profile, trophies={**profile.trophies, stop: best})
        case events.ChallengeSolved(challenge=challenge):
            return replace(profile, challenges=(*profile.challenges, challenge))
        case events.ActivityTried(activity=activity):
            record = profile.activity(activity).after(event, at)
            return replace(profile, activities={**profile.activities, activity: record}, last_used=at)
        case events.ActivitySolved(activity=activity):
            record = replace(profile.activity(activity), solved_at=at)
            return replace(profile, activities={**profile.activities, activity: record})
        case events.LessonAttended() | events.LessonGamePlayed():
            return replace(profile, record=profile.record.after(event), last_used=at)
        case events.ProfileEnded():
            return replace(profile, ended=True)
