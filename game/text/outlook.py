"""Words for what could come after this turn."""

from collections.abc import Mapping, Sequence

from game.model.unit import Mode, Unit
from game.rules.combat.modifiers import ROLLING
from game.text.notes import Note, Tone
from game.text.words import listed, plural

_BY = {Mode.HUMANOID: "On foot", Mode.SKATING: "On skates", Mode.VEHICLE: "Driving"}
_TRADES = {
    Mode.SKATING: f"Rolling gives melee bonus {ROLLING} and shots penalty {ROLLING}, by it and at it.",
    Mode.VEHICLE: "It has no hands for melee, and speed puts a penalty on shots by it and at it.",
}
_ASSUMED = (
    "If each makes its hardest attack. Trades, Spark Points, stuns, slams and blasts are left out, "
    "and so is anyone that you can't see."
)


def danger_notes(
    attackers: Sequence[Unit], out: float, pushers: Sequence[Unit], fuel: Unit | None
) -> list[Note]:
    if not (attackers or pushers or fuel):
        return [
            Note(
                "No enemy in view could attack it there",
                "reach",
                Tone.QUIET,
                "One that is hidden or disguised still might.",
            )
        ]
    risk = ", but not take it out" if out < 1e-9 else f": {_percent(out)} to be taken out"
    tone = Tone.HARM if out >= 0.1 else Tone.COSTLY
    notes = [Note(f"{listed(u.name for u in attackers)} could attack{risk}", "damage", tone, _ASSUMED)]
    pushed = Note(f"{listed(u.name for u in pushers)} could push it into the pit", "pushing", Tone.HARM)
    blast = [Note(f"In the blast, if an enemy shoots the {fuel.name}", "blasts", Tone.HARM)] if fuel else []
    return notes * bool(attackers) + [pushed] * bool(pushers) + blast


def _percent(share: float) -> str:
    """
    >>> [_percent(share) for share in (0.004, 0.125, 0.997)]
    ['under 1%', '12%', 'over 99%']
    """
    return "under 1%" if share < 0.01 else "over 99%" if share > 0.99 else f"{share:.0%}"


def mode_trade(mode: Mode) -> str:
    return _TRADES[mode]


def mode_rows(distances: Mapping[Mode, Sequence[int]]) -> list[tuple[Note, str]]:
    detail = "In a straight line on open ground, counting the Action that a change of form costs."
    return [
        (Note(_BY[mode], "modes", detail=detail), ", ".join(map(str, far))) for mode, far in distances.items()
    ]


def journey_rows(turns: Mapping[Mode, int | None]) -> list[tuple[Note, str]]:
    """The quickest is marked, if one is."""
    counts = [count for count in turns.values() if count is not None]
    detail = "Whole turns from where it stands, with any change of form, if nothing gets in the way."
    return [
        (
            Note(
                _BY[mode],
                "modes",
                Tone.GOOD if count == min(counts, default=0) and len(set(turns.values())) > 1 else Tone.PLAIN,
                detail,
            ),
            "too far" if count is None else plural(count, "turn"),
        )
        for mode, count in turns.items()
    ]
