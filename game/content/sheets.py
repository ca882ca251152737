"""Character sheets, from TOML files and from a map's unit properties, which share their words."""

import re
from collections.abc import Mapping
from pathlib import Path

import tomli_w
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.fields import Fields, words
from game.content.toml_file import read_toml
from game.model.card import Card
from game.model.sheet import MAX_HP, MAX_SIZE, MAX_SPARK, MAX_STAT, STATS, Form, Kind, Motive, Sheet

_KINDS = {word: kind for word, kind in words(Kind).items() if kind not in (Kind.TRAP, Kind.TERMINAL)}


def read_sheet(path: Path, cards: Mapping[str, Card], forms: Mapping[str, Form]) -> Sheet:
    return sheet_from(path, read_toml(path), cards, forms)


def sheet_from(
    path: Path, values: Mapping[str, object], cards: Mapping[str, Card], forms: Mapping[str, Form]
) -> Sheet:
    problems: list[str] = []
    if not values:
        raise BadFileError(path, 'it is empty. Give it at least one line, like name = "Vex".')
    fields = Fields("sheet", values, problems)
    sheet = whole_sheet(Sheet(name=path.stem.capitalize()), fields, cards, forms)
    if problems := problems + fields.unknown():
        raise BadFileError(path, *problems)
    return sheet


def whole_sheet(sheet: Sheet, fields: Fields, cards: Mapping[str, Card], forms: Mapping[str, Form]) -> Sheet:
    """Like `overridden`, with the keys that a file has and a map's unit doesn't."""
    return replace(
        overridden(sheet, fields, cards, forms),
        name=fields.text("name", sheet.name),
        kind=fields.choice("kind", _KINDS, sheet.kind),
        motive=fields.choice("motive", words(Motive), sheet.motive),
        role=fields.text("role", sheet.role),
        motto=fields.text("motto", sheet.motto),
        paint=_shade(fields, "paint", sheet.paint),
        glow=_shade(fields, "glow", sheet.glow),
        spark=fields.number("spark", sheet.spark, 0, MAX_SPARK),
        earned=fields.number("earned", sheet.earned, 0, MAX_STAT),
    )


def _shade(fields: Fields, name: str, default: str) -> str:
    typed = fields.text(name, default)
    if (found := re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", typed.lower())) is not None:
        digits = found[1]
        return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    if typed:
        fields.complain(f'{name} is "{typed[:20]}": write a colour like "#ff8800".')
    return default


def sheet_table(sheet: Sheet, forms: Mapping[str, Form]) -> dict[str, object]:
    """The keys and values that read back as this sheet."""
    form = sheet.form
    table = {
        **{key: getattr(sheet, key) for key in ("name", "gender", "faction", "motive", "role", "motto")},
        "last_word": sheet.last_word,
        "kind": None if sheet.kind is Kind.CYBERTRONIAN else sheet.kind,
        "form": None if form == Form() else form.name,
        "form_speed": None if form in (Form(), forms.get(form.name)) else form.speed,
        **{key: getattr(sheet, key) for key in ("paint", "glow", "rank", "size", *STATS)},
        **{key: getattr(sheet, f"stated_{key}") for key in ("power", "technique", "special", "hp")},
        "spark": sheet.spark or None,
        "earned": sheet.earned or None,
        "cards": [card.id for card in sheet.cards],
    }
    return {key: value for key, value in table.items() if value not in (None, "")}


def sheet_toml(sheet: Sheet, forms: Mapping[str, Form]) -> str:
    return tomli_w.dumps(sheet_table(sheet, forms))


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
