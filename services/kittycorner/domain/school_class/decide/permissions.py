"""Who may do what in a class."""

from kittycorner.domain.school_class import commands
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.refusal import Refusal

NO_SUCH_CLASS = Refusal(code="no_class_token")


def forbids(group: SchoolClass, command: commands.AnyClassCommand) -> Refusal | None:
    actor = command.actor
    if group.ended and not isinstance(command, commands.EndClass):
        return Refusal(code="class_ended")
    match command:
        case commands.JoinAsTeacher() | commands.ReplaceTeacher():
            return None  # Holding the link or the key is the permission.
        case commands.RemovePupil() | commands.EndClass() if actor.role == "operator":
            return None
        case commands.ChangePupil() | commands.KeepPupilsApart() | commands.SetHomework() if actor.role == "system":
            return None  # From the desk of one of its lessons.
        case commands.ChooseCat(pupil=pupil) if (actor.role, actor.id) == ("owner", profile_of(pupil)):
            return None
        case _ if actor.role != "teacher" or actor.id not in group.teachers:
            return Refusal(code="not_its_teacher")
        case commands.RemoveTeacher(teacher=teacher) if teacher == actor.id:
            return None
        case (
            commands.InviteTeacher()
            | commands.WithdrawInvitation()
            | commands.HandOver()
            | commands.RemoveTeacher()
            | commands.EndClass()
        ):
            return None if actor.id == group.lead else Refusal(code="lead_teacher_only")
    return None
