"""Making the shared file."""

from pathlib import Path

import tomli_w

from game.content.errors import BadFileError
from game.content.fields import tidy
from game.content.library import Library
from game.content.paths import home
from game.content.scenario import load_scenario
from game.content.sheets import sheet_toml
from game.content.tiled.documents import read_whole
from game.content.tiled.problems import FlawError
from game.content.toml_file import read_text, read_toml
from game.play.files import holds, write_file
from game.play.roster import is_stock, stems_for
from game.play.sharing.bundle import (
    CARDS_ENTRY,
    FILES_FOLDER,
    LESSON_ENTRY,
    MAP_ENTRY,
    SHEETS_FOLDER,
    SUFFIX,
    Bundle,
    bundle_bytes,
)
from game.play.sharing.map_files import CARD_PROPERTIES, SHEET_PROPERTIES, MapFiles


def pack(map_path: Path, script: Path | None = None) -> Bundle:
    """A map, or with its `script` a lesson. Raises `BadFileError` if the map can't be used."""
    load_scenario(map_path)
    try:
        gathered = MapFiles(map_path.absolute(), read_whole)
    except FlawError as flaw:
        raise BadFileError(map_path, str(flaw)) from None
    entries = {MAP_ENTRY: gathered.map(FILES_FOLDER)}
    if script is not None:
        entries[LESSON_ENTRY] = read_text(script).encode()
    entries |= {f"{FILES_FOLDER}/{name}": content for name, content in gathered.files().items()}
    return Bundle(script or map_path, map_path.stem, entries | _sheets_and_cards(gathered))


def write_bundle(bundle: Bundle, path: Path | None = None) -> Path:
    """To `path`, or else to the player's `shared` folder. No other file is ever overwritten."""
    content = bundle_bytes(bundle)
    if path is None:
        paths = (home() / "shared" / f"{stem}{SUFFIX}" for stem in stems_for(bundle.name, bundle.kind))
        path = next(each for each in paths if holds(each, content) is not False)
    elif holds(path, content) is False:
        raise BadFileError(path, "it is already there, so nothing was written. Name a new file.")
    write_file(path, content)
    return path


def _sheets_and_cards(gathered: MapFiles) -> dict[str, bytes]:
    """Only those that the map uses, and that differ from what every player has."""
    library, entries = Library(), {}
    own_cards = {tidy(name): table for path in library.card_files for name, table in read_toml(path).items()}
    used = gathered.named(CARD_PROPERTIES)
    for name in sorted(gathered.named(SHEET_PROPERTIES) & library.sheet_files.keys()):
        sheet = library.named(name)
        carried = {card.id for card in sheet.cards}
        if not is_stock(library.sheet_files[name]) or carried & own_cards.keys():
            entries[f"{SHEETS_FOLDER}/{name}.toml"] = sheet_toml(sheet, library.forms).encode()
            used |= carried
    if cards := {name: table for name, table in own_cards.items() if name in used}:
        entries[CARDS_ENTRY] = tomli_w.dumps(cards).encode()
    return entries
