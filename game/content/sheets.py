"""Character sheets, from TOML files and from a map's unit properties, which share their words."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.fields import Fields, words
from game.content.toml_file import read_toml
from game.model.card import Card
from game.model.sheet import MAX_HP, MAX_SIZE, MAX_STAT, STATS, Form, Kind, Sheet

_KINDS = {word: kind for word, kind in words(Kind).items() if kind not in (Kind.TRAP, Kind.TERMINAL)}


def read_sheet(path: Path, cards: Mapping[str, Card], forms: Mapping[str, Form]) -> Sheet:
    problems: list[str] = []
    if not (values := read_toml(path)):
        raise BadFileError(path, 'it is empty. Give it at least one line, like name = "Vex".')
    fields = Fields("sheet", values, problems)
    sheet = overridden(Sheet(name=fields.text("name", path.stem.capitalize())), fields, cards, forms)
    sheet = replace(sheet, kind=fields.choice("kind", _KINDS, Kind.CYBERTRONIAN))
    if problems := problems + fields.unknown():
        raise BadFileError(path, *problems)
    return sheet


def overridden(sheet: Sheet, fields: Fields, cards: Mapping[str, Card], forms: Mapping[str, Form]) -> Sheet:
    """A sheet with whatever the fields say in place of its own values."""
    form = fields.choice("form", forms, sheet.form)
    carried = fields.several("cards", cards)
    return replace(
        sheet,
        gender=fields.text("gender", sheet.gender),
        faction=fields.text("faction", sheet.faction),
        last_word=fields.text("last_word", sheet.last_word),
        rank=fields.number("rank", sheet.rank, 1, MAX_STAT),
        size=fields.number("size", sheet.size, 1, MAX_SIZE),
        **{stat: fields.number(stat, sheet.stat(stat), int(stat == "endurance"), MAX_STAT) for stat in STATS},
        stated_power=fields.number("power", sheet.stated_power, 0, MAX_STAT),
        stated_technique=fields.number("technique", sheet.stated_technique, 0, MAX_STAT),
        stated_special=fields.number("special", sheet.stated_special, 0, MAX_STAT),
        stated_hp=fields.number("hp", sheet.stated_hp, 1, MAX_HP),
        form=replace(form, speed=fields.number("form_speed", form.speed, 0, MAX_STAT)),
        cards=sheet.cards if carried is None else carried,
    )
