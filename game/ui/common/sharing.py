"""Sharing a scenario or lesson as one file."""

from pathlib import Path

from game.content.errors import BadFileError
from game.content.scenario import load_scenario
from game.learn.lessons.rehearsal import read_lesson
from game.learn.lessons.script import map_of, script_of
from game.play.sharing.packing import pack, write_bundle
from game.ui.board.map_picture import MapPicture
from game.ui.kit import Dialog, Host
from game.ui.kit.keys import BINDINGS


def share(app: Host, path: Path) -> Path | None:
    """Make the shared file of a saved map or lesson, and say where it went, or why it can't be made."""
    try:
        shared = shared_file(path)
    except BadFileError as error:
        app.push(Dialog(f"{error.path.name} can't be shared", error.paragraphs))
        return None
    text = f"Send this file. Whoever drops it on their game's window has all that it needs.\n\n{shared}"
    app.push(Dialog("Ready to share", text))
    return shared


def shared_file(path: Path, output: Path | None = None) -> Path:
    """`path` is a map, a lesson or a lesson's map. Raises `BadFileError`."""
    script = script_of(path)
    if script is None and path.suffix.lower() == ".toml":
        raise BadFileError(path, "it is not a map or a lesson. Share a map that uses it.")
    checked_title(script or path)
    return write_bundle(pack(path if script is None else map_of(script), script), output)


def checked_title(path: Path) -> str:
    """The title of a map or lesson that works. Raises `BadFileError`."""
    if path.suffix.lower() == ".toml":
        lesson = read_lesson(path, {binding.action: binding.action for binding in BINDINGS})
        title, scenario = lesson.title, lesson.scenario
    else:
        scenario = load_scenario(path).playable()
        title = scenario.battle.title
    MapPicture(scenario.picture)  # only decoding an image shows that it is whole
    return title
