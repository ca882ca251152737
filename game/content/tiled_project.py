"""A Tiled project whose classes give drop-downs for every property that the game reads.

Tiled saves only the properties that an author sets, so each member starts blank: the game decides.
"""

import sys
from pathlib import Path

from game.content.reading import MAP_CLASS
from game.content.survey import MapProperty, vocabulary
from game.content.terrain import GROUND_CLASS

OBJECT_TYPES_FILE = "object-types.json"

Table = dict[str, object]

_USES = {MAP_CLASS: ["map"], GROUND_CLASS: ["tile", "layer", "object"]}
_COLOURS = ("#ff3a6ef0", "#ffb08850", "#ff70e496", "#ffffc048", "#ff5ed4ff", "#ffff626c", "#ffb89ef4")
_MOST_TICK_BOXES = 31  # Tiled keeps a set of flags in a 32-bit number


def enum_name(kind: str, name: str) -> str:
    return f"{kind} {name}"


def project_files() -> tuple[Table, list[Table]]:
    """The project, and its classes again as object types, which is all that Tiled 1.8 applies to objects."""
    enums: list[Table] = []
    classes: list[Table] = []
    object_types: list[Table] = []
    for index, (kind, questions) in enumerate(vocabulary().items()):
        members = [_member(kind, name, question) for name, question in sorted(questions.items())]
        enums += (_enum(kind, name, question) for name, question in questions.items() if _is_enum(question))
        look: Table = {"name": kind, "color": _COLOURS[index % len(_COLOURS)]}
        classes.append(
            look | {"type": "class", "useAs": _USES.get(kind, ["object", "tile"]), "members": members}
        )
        if kind not in _USES:
            old = [{key.lower(): value for key, value in member.items()} for member in members]
            object_types.append(look | {"properties": old})
    project: Table = {
        "folders": ["."],
        "commands": [
            _command("Play in Sparkgrid", "play", "F6"),
            _command("Check for Sparkgrid", "check", "F7"),
        ],
        "objectTypesFile": OBJECT_TYPES_FILE,
        "propertyTypes": [entry | {"id": number} for number, entry in enumerate(enums + classes, 1)],
    }
    return project, object_types


def _is_enum(question: MapProperty) -> bool:
    return bool(question.words) and not (question.several and len(question.words) > _MOST_TICK_BOXES)


def _enum(kind: str, name: str, question: MapProperty) -> Table:
    return {
        "name": enum_name(kind, name),
        "type": "enum",
        "storageType": "string",
        "values": question.words if question.several else ("", *question.words),
        "valuesAsFlags": question.several,
    }


def _member(kind: str, name: str, question: MapProperty) -> Table:
    if question.flag is not None:
        return {"name": name, "type": "bool", "value": question.flag}
    member: Table = {"name": name, "type": "string", "value": ""}
    return member | {"propertyType": enum_name(kind, name)} if _is_enum(question) else member


def _command(name: str, command: str, shortcut: str) -> Table:
    """An entry in Tiled's File > Commands menu. It runs this Python, whatever is on the PATH."""
    return {
        "name": name,
        "command": sys.executable,
        "arguments": f"-m game {command} %mapfile",
        "workingDirectory": str(Path(__file__).parents[2]),
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }
