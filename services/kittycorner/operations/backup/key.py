"""The secret key in a backup and a restore. Under another key no token works, so everybody is locked out."""

from pathlib import Path

from kittycorner.operations.backup.file import Start
from kittycorner.runtime import data_folder
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.settings import Settings


def key_in_use(settings: Settings) -> tuple[str | None, str | None]:
    """The installation's key and its fingerprint, as far as this command can know them."""
    if settings.secret_key:
        key: str | None = settings.secret_key.get_secret_value()
    elif not settings.nats_url and (fingerprint := data_folder.stored_fingerprint(settings.data)):
        return None, fingerprint
    else:
        key = data_folder.stored_key(settings.data)
    return key, key and data_folder.fingerprint_of(key)


def signing_key(settings: Settings) -> str:
    """The key that the services run under. Raises Failure if this command doesn't have it."""
    key, fingerprint = key_in_use(settings)
    _, of_the_folder = (
        (None, None) if settings.nats_url else key_in_use(settings.model_copy(update={"secret_key": None}))
    )
    if key is None or of_the_folder not in (None, fingerprint):
        raise Failure("This command needs the services' secret key. Set KITTYCORNER_SECRET_KEY as they have it.")
    return key


def key_to_adopt(settings: Settings, path: Path, start: Start) -> str | None:
    """The backup's key, for a data folder that has none. Raises Failure if the services would run under another."""
    key, fingerprint = key_in_use(settings)
    if start.key_fingerprint in (None, fingerprint):
        return None
    if start.secret_key and not (fingerprint or settings.nats_url):
        return start.secret_key
    key_file = settings.data / data_folder.KEY_FILE
    if start.secret_key and key and not (settings.secret_key or settings.nats_url):
        remedy = f"Delete {key_file} to use the backup's"
    elif start.secret_key:
        remedy = "Set KITTYCORNER_SECRET_KEY to the `secret_key` in the backup's first line"
    else:
        remedy = "Set KITTYCORNER_SECRET_KEY to that key" + ("" if settings.nats_url else f", or put it in {key_file}")
    here = "a different secret key from this installation's" if fingerprint else "a secret key that isn't set here"
    raise Failure(
        f"{path} was made under {here}, so teachers and children would be locked out of their rooms. "
        f"{remedy}. To restore all the same, pass --new-key."
    )
