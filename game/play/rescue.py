"""What is kept when the game itself goes wrong."""

import platform
import traceback
from datetime import datetime

from game.content.errors import BadFileError
from game.content.paths import home
from game.play.edition import rules_edition
from game.play.files import write_file
from game.play.match import Match
from game.play.saves import write_rescue


def rescue(error: Exception, match: Match | None) -> str:
    """Write a rescue save and a log, as far as that is possible, and say where they are."""
    cause = str(error) if isinstance(error, BadFileError) else f"{type(error).__name__}: {error}"
    saved = [] if match is None else [_save(match)]
    return "\n\n".join([cause, *saved, _log(error)])


def _save(match: Match) -> str:
    try:
        return f"Your battle is saved in {write_rescue(match)}. You will find it under Load."
    except Exception as failure:  # whatever broke the game may break this too, and the log must follow
        return f"The battle couldn't be saved; its autosaves are under Load. {failure}"


def _log(error: Exception) -> str:
    path = home() / "logs" / f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
    setting = f"Rules {rules_edition()}, Python {platform.python_version()}, {platform.platform()}\n"
    report = "".join((setting, *traceback.format_exception(error)))
    try:
        write_file(path, report.encode(errors="backslashreplace"))
    except BadFileError as failure:
        return f"{failure}\n{report}"
    return f"The details are in {path}."
