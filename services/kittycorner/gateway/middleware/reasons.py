"""Every way to say no: a code for programs, an HTTP status, and words that a child can read."""

from kittycorner.eventsourcing.core.refusal import Refusal

_REASONS: dict[str, tuple[int, str]] = {
    # Any request
    "bad_request": (422, "Something in that request isn't right."),
    "too_large": (413, "That is too much to send at once."),
    "cut_off": (408, "The request stopped before its end. Try again."),
    "not_found": (404, "There is nothing at this address."),
    "method_not_allowed": (405, "That can't be done at this address."),
    "no_token": (401, "Join a room first."),
    "bad_token": (401, "We don't know who you are. Please join the room again."),
    "removed": (401, "Your teacher has taken you out of this room."),
    "seat_moved": (401, "Your seat is on another device now."),
    "signed_out": (401, "This browser has been signed out of this room."),
    "tokens_ended": (401, "Your school has signed everybody out of this room."),
    "turned_away": (401, "Your teacher didn't let you in."),
    "not_let_in_yet": (403, "Wait for your teacher to let you in."),
    "other_room": (403, "That belongs to another room."),
    "teacher_only": (403, "Only the teacher can do that."),
    "weak_idempotency_key": (422, "Without a token, an Idempotency-Key needs at least 128 random bits."),
    "idempotency_key_reused": (422, "That Idempotency-Key was already used for a different request."),
    "too_fast": (429, "Too many tries at once. Wait a moment, then try again."),
    "unavailable": (503, "The game can't be reached right now. Nothing is lost. Try again in a moment."),
    "broken": (500, "Something went wrong on our side. Nothing is lost."),
    # Staff
    "sign_in_needed": (401, "Sign in with your staff account first."),
    "not_a_teacher": (403, "Only teachers can do that here. If you are one, ask your IT team to add you."),
    "left_staff": (401, "This room's teacher isn't on the staff list any more. Ask your IT team for help."),
    "not_an_operator": (403, "Only operators can use the console."),
    "wrong_operator_token": (401, "That isn't the operator token."),
    "console_closed": (403, "The console is closed. It opens once operators or an operator token are configured."),
    "unknown_school": (404, "No stored room belongs to that school."),
    "other_site": (403, "That request came from another site's page."),
    # Rooms
    "wrong_code": (404, "No room has that code. Check the letters on your teacher's screen."),
    "room_closed": (410, "That room has closed. Ask your teacher for the new code."),
    "room_full": (409, "That room is full: it has 60 players already."),
    "room_locked": (403, "That room is locked. Ask your teacher to let you in."),
    "too_many_knocks": (409, "Lots of people are waiting to be let in. Ask your teacher for help."),
    "wrong_recovery_key": (403, "That isn't this room's recovery key."),
    "table_full": (409, "That table is full."),
    "bell_out_of_range": (422, "The bell has to be within the next twelve hours."),
    "no_time_before_bell": (409, "The bell leaves no time to play. Clear it or set a later one, then try again."),
    "too_many_joins": (409, "Too many people have joined this room. Ask your teacher to open a new one."),
    "code_taken": (409, "That code belongs to another room."),
    "name_empty": (422, "Type your first name."),
    "name_too_long": (422, "That name is too long. Use 40 letters or fewer."),
    "name_needs_letter": (422, "Your name needs at least one letter."),
    "unknown_player": (404, "That player isn't in this room."),
    "child_erased": (409, "That child's details were erased. To have a name here, they can join as somebody new."),
    "not_in_class": (409, "That is a private game, which has no teacher and no names."),
    "nobody_here": (409, "Nobody has joined yet."),
    "round_in_progress": (409, "This round isn't over yet."),
    "stale_round": (409, "That isn't the right round. Look again, then try once more."),
    # Tables
    "unknown_table": (404, "There is no such table."),
    "not_your_table": (403, "You aren't playing at this table."),
    "stale_turn": (409, "That turn is over."),
    "not_your_turn": (409, "It isn't your turn yet."),
    "paused": (409, "The game is paused."),
    "computer_playing": (409, "The computer is playing for you. Ask your teacher for your seat back."),
    "nothing_to_undo": (409, "Nobody has moved yet."),
    "off_board": (422, "The whole piece has to be on the board."),
    "not_a_piece": (422, "That shape isn't one of the pieces."),
    "piece_used": (422, "You have already played that piece."),
    "occupied": (422, "Another piece is already there."),
    "misses_start": (422, "Your first piece has to cover your starting spot."),
    "touches_own_side": (422, "Your pieces can't touch each other along a side. Corners only!"),
    "no_own_corner": (422, "Your piece has to touch a corner of your own colour."),
    "start_reserved": (422, "That starting spot is saved for another player."),
    "no_own_line": (422, "Your piece has to meet a line of your own colour."),
    "crosses_line": (422, "Your piece can't cut straight across another piece."),
    "singles_first": (422, "Your first two pieces have to be single squares."),
    "single_in_centre": (422, "A single square can't go in the centre."),
    "no_own_side": (422, "Your piece has to touch a side of your own colour."),
    "leaves_a_hollow": (422, "Every cube needs the board or another cube right under it."),
    "misses_base": (422, "Your first piece has to touch the board."),
    "touches_nothing": (422, "Your first piece has to touch a face of another piece."),
    "no_own_face": (422, "Your piece has to touch a face of your own colour."),
    # Outside class
    "switched_off": (403, "Your school has switched this off."),
    "no_hints_here": (403, "There are no hints in this game."),
    "no_undo_here": (403, "Moves can't be taken back in this game."),
    "computer_busy": (429, "The computer is busy with other games. Try again in a moment."),
    "bad_invitation": (404, "That link doesn't work. Ask your friend for a new one."),
    "invitation_used": (410, "Somebody has used that link already. Ask your friend for a new one."),
    "waiting_for_friends": (409, "The game starts once everybody is here."),
    "unknown_profile": (401, "We can't find your progress. It may have been erased."),
    "wrong_recovery_code": (403, "That recovery code isn't right. Check the numbers and try again."),
    "stop_locked": (403, "Win in the city before this one first."),
    "game_under_way": (409, "You have a game that isn't finished. Go on with it, or give it up first."),
    "unknown_challenge": (404, "There is no such challenge."),
    "bad_game_file": (422, "That game file can't be opened."),
    "bad_position": (422, "Those pieces can't all be on the board together."),
}
_VARIANTS_OWN = (422, "That piece can't go there.")


def status_of(refusal: Refusal) -> int:
    return _REASONS.get(refusal.code, _VARIANTS_OWN)[0]


def detail_of(refusal: Refusal) -> str:
    if refusal.cause:
        return " ".join(filter(None, (refusal.because, detail_of(Refusal(code=refusal.cause)))))
    return refusal.because or _REASONS.get(refusal.code, _VARIANTS_OWN)[1]
