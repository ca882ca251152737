"""Opening a file that is dropped on the window, and reloading the map that is being played."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.content.deployment import has_two_teams
from game.content.errors import BadFileError
from game.content.paths import home
from game.content.scenario import Scenario, load_scenario
from game.learn.lessons.script import script_of
from game.play.campaign.store import folder
from game.play.envelope import Format
from game.play.match import HUMAN, Match
from game.play.sandbox.positions import read_position
from game.play.sandbox.timeline import Sandbox
from game.play.saves import read_save
from game.play.sharing.bundle import is_bundle, read_bundle
from game.play.sharing.installing import Installation
from game.play.sniffing import record_format
from game.ui.board.map_picture import MapPicture
from game.ui.common import saving
from game.ui.common.sharing import checked_title
from game.ui.kit import Button, Dialog, Host
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.new_battle.setup import SetupScreen
from game.ui.screens.sandbox.screen import SandboxScreen
from game.ui.screens.sandbox.start import SandboxStartScreen

_NEWCOMER = "recruit"  # plays a side that nobody has been chosen for


def open_file(app: Host, path: Path) -> None:
    """Play, resume, watch or install it; or in the sandbox, edit a map. A battle is autosaved first."""
    with _explaining(app):
        kind = record_format(path)
        if is_bundle(path):
            _offer(app, Installation(read_bundle(path)))
        elif (script := script_of(path)) is not None:
            _take_lesson(app, script)
        elif path.suffix.lower() == ".toml":
            raise BadFileError(
                path,
                f"it is not a lesson. Put it in the sheets, squads or cards folder in {home()}.",
            )
        elif kind is Format.REPLAY:
            app.push(ReplayScreen(read_save(path)))
        elif kind is Format.POSITION:
            app.push(SandboxScreen(read_position(path)))
        elif kind is Format.CAMPAIGN:
            raise BadFileError(path, f"it is a campaign. Put it in {folder()}, and choose Campaign.")
        elif kind is Format.SAVE:
            _switch_to(app, read_save(path))
        elif any(isinstance(screen, SandboxStartScreen | SandboxScreen) for screen in app.screens):
            app.push(SandboxScreen(Sandbox.of_map(path)))
        else:
            scenario = _playable(path)
            players = dict.fromkeys(scenario.battle.sides, _NEWCOMER) | {min(scenario.battle.sides): HUMAN}
            _switch_to(app, Match.begin(scenario.battle, players, path), *_first_warning(scenario))


def reload_map(app: Host) -> None:
    """Start again with the same players, setup and dice, unless nothing but the picture has changed."""
    if isinstance(app.screen, SetupScreen):
        app.screen.read_again()
        return
    playing = _playing(app)
    if playing is None or (path := playing.match.map_path) is None:
        return
    old = playing.match
    if old.stake is not None:
        app.toast("A mission's map can't be reloaded during a campaign.")
        return
    with _explaining(app):
        scenario = old.setup.applied(_playable(path))
        if not has_two_teams(scenario.battle):
            raise BadFileError(path, "the teams chosen in setup leave it only one. Set up a new battle.")
        players = {side: old.players.get(side, _NEWCOMER) for side in scenario.battle.sides}
        new = Match.begin(scenario.battle, players, path, old.seed, setup=old.setup)
        if new.opening == old.opening and old.battle.under_way:
            _switch_to(app, old, "Map reloaded. The battle is the same, so it carries on.")
        else:
            _switch_to(app, new, "Map reloaded.", *_first_warning(scenario))


def _offer(app: Host, installation: Installation) -> None:
    if (namesake := installation.namesake) is None:
        _install(app, installation)
        return
    buttons = [
        Button("Cancel", id="cancel"),
        Button("Replace", partial(_install, app, installation, replacing=True), id="replace"),
        Button(
            "Keep both", partial(_install, app, installation), look="primary", action="confirm", id="both"
        ),
    ]
    text = f"You have a different {installation.bundle.kind} of this name. If you replace it, it is gone."
    app.push(_Notice(f"Replace {namesake.name}?", text, buttons))


def _install(app: Host, installation: Installation, *, replacing: bool = False) -> None:
    with _explaining(app):
        path = installation.install(checked_title, replacing=replacing)
        is_lesson = installation.bundle.kind == "lesson"
        lines = ["Find it in the Academy." if is_lesson else "Find it among the maps in New battle."]
        if renamed := ", ".join(f"{new} for {old}" for old, new in installation.renamed):
            lines.append(f"Some of its sheets or cards had names that were taken, so it uses {renamed}.")
        start = partial(open_file, app, path)
        buttons = [
            Button("Later", id="later"),
            Button(
                "Take it now" if is_lesson else "Play now", start, look="primary", action="confirm", id="now"
            ),
        ]
        state = "was already installed" if installation.is_there else "is installed"
        if isinstance(app.screen, SetupScreen):
            app.screen.read_again()
        app.push(_Notice(f"“{checked_title(path)}” {state}", "\n\n".join(lines), buttons))


def _take_lesson(app: Host, script: Path) -> None:
    checked_title(script)
    if _is_safe_to_leave(app):
        app.router.title()
        app.router.academy(script)


def _first_warning(scenario: Scenario) -> list[str]:
    return [f"Warning: {warning}" for warning in scenario.warnings[:1]]


def _playable(path: Path) -> Scenario:
    scenario = load_scenario(path).playable()
    MapPicture(scenario.picture)  # only decoding an image shows that it is whole
    return scenario


def _playing(app: Host) -> saving.Playing | None:
    return next((screen for screen in app.screens if isinstance(screen, saving.Playing)), None)


def _is_safe_to_leave(app: Host) -> bool:
    playing = _playing(app)
    return playing is None or saving.autosave(playing)


def _switch_to(app: Host, match: Match, *news: str) -> None:
    if not _is_safe_to_leave(app):
        return
    app.router.battle(match)
    if news:
        app.toast(" ".join(news))


class _Notice(Dialog):
    """What came of opening a file. The next attempt replaces it."""


@contextmanager
def _explaining(app: Host) -> Iterator[None]:
    if isinstance(app.screen, _Notice):
        app.pop()
    try:
        yield
    except BadFileError as error:
        app.push(_Notice(f"{error.path.name} can't be used", error.paragraphs))
