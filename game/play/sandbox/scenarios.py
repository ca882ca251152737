"""The table's scenario as a map: to try out, and to keep."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.errors import BadFileError
from game.content.paths import home
from game.content.scenario import Scenario, load_scenario
from game.play.editor.reading import Problem
from game.play.editor.saving import places_for, save_map, scratch_map
from game.play.sandbox.timeline import Sandbox


def problems(sandbox: Sandbox) -> list[Problem]:
    """Those that stop play come first."""
    source, found = sandbox.maker.source, list(sandbox.maker.reading(sandbox.draft, sandbox.battle).problems)
    if source.assumed and sandbox.draft.rows == source.rows:
        assumed = source.assumed.rpartition(". ")[0]  # its last sentence sends people to the sandbox
        found.insert(0, Problem(f"{assumed}. Put that right with Paint.", stops_play=False))
    return sorted(found, key=lambda problem: not problem.stops_play)


def why_unplayable(sandbox: Sandbox) -> str:
    """The problems that stop play, a paragraph each. Empty if there are none."""
    return "\n\n".join(problem.text for problem in problems(sandbox) if problem.stops_play)


def document(sandbox: Sandbox) -> Element:
    """Raises `BadFileError`."""
    return sandbox.maker.document(sandbox.draft, sandbox.battle)


def as_scenario(sandbox: Sandbox) -> Scenario:
    """Just as its file would be played, stock squads and all. Raises `BadFileError`."""
    return load_scenario(scratch_map(document(sandbox), "test")).playable()


def scenario_places(title: str) -> Iterator[Path]:
    return places_for(title, home() / "maps")


def save_scenario(sandbox: Sandbox, path: Path) -> None:
    """Raises `BadFileError`."""
    save_map(document(sandbox), path)
    sandbox.saved_maps.add(path)


def map_for_battle(sandbox: Sandbox) -> Path | None:
    """A map that shows the table as it has been painted, or failing that the one that it began as."""
    if sandbox.maker.source.path and not sandbox.draft.tiles:
        return sandbox.map_path
    try:
        return scratch_map(sandbox.maker.bare_document(sandbox.draft))
    except BadFileError:
        return sandbox.map_path
