"""Why an order can't be given, in numbers."""

from game.rules.refusal import Refusal
from game.text.codex import stock_codex
from game.text.notes import Note, Tone
from game.text.words import category_name


def explain(refusal: Refusal) -> Note:
    values = dict(refusal.values)
    for name in values.keys() & {"category", "was"}:
        values[name] = category_name(int(values[name]))
    if "stat" in values:
        values["stat"] = str(values["stat"]).capitalize()
    return Note(stock_codex().refusals[refusal.code].format(**values), refusal.rule, Tone.HARM)
