"""What a unit rolls and how far it goes, asked of the rules and put as it is said at a table."""

from typing import NamedTuple

from msgspec.structs import replace

from game.model.battle import Battle, Initiative, Side
from game.model.board import Board
from game.model.card import FORMED_MELEE, FORMED_RANGED, RAM, UNARMED, Card, Situation
from game.model.checks import Check, Method, total
from game.model.geometry import Square
from game.model.sheet import Kind, Sheet
from game.model.unit import Category, Mode, Unit
from game.rules import initiative
from game.rules.actions.transform import has_skates
from game.rules.combat.modifiers import from_cards
from game.rules.combat.strikes import aim, stun_resistance
from game.rules.combat.weapons import reach, weapons
from game.rules.movement import driving, skating, walking
from game.rules.plans import Strike
from game.rules.rulebooks import rulebook
from game.text.cards import describe
from game.text.words import damage_text, listed, signed

_OWN, _RIVAL = 1, 2


class AttackLine(NamedTuple):
    card: Card
    name: str
    reach: str
    roll: str
    damage: str
    extra: str  # under the heading that `TableRolls.extra_heading` gives


def what_to_roll(check: Check) -> str:
    """
    >>> from game.model.checks import D8, Term
    >>> what_to_roll(Check(Method.UNDER, D8, (Term("power", 6),), (Term("card", 1),)))
    'roll under 7'
    """
    own = total(check.stats) + total(check.modifiers)
    if check.method is Method.UNDER:
        return f"roll under {own}"
    if check.method is Method.TASK:
        return f"{check.dice} over {total(check.against) - own}".replace("-", "−")
    return f"{check.dice}{signed(own)}"


class TableRolls:
    """A sheet's numbers under a battle's rules and scale: fresh, in the open, against its own Size."""

    def __init__(self, battle: Battle, sheet: Sheet) -> None:
        rival = Sheet(size=sheet.size)
        # Two squares apart, so that no bonus for being adjacent is counted.
        units = {
            _OWN: Unit(_OWN, sheet, _OWN, Square(0, 0), sheet.max_hp),
            _RIVAL: Unit(_RIVAL, rival, _RIVAL, Square(2, 0), rival.max_hp),
        }
        sides = {number: Side(number, "", number) for number in units}
        board = Board(("...",), battle.board.scale)
        self._duel = Battle("", board, sides, units, battle.options).as_turn_of(_OWN)
        self._unit, self._rival, self._book = units[_OWN], units[_RIVAL], rulebook(battle)
        self._skates = sheet.kind is Kind.CYBERTRONIAN and has_skates(battle, self._unit)
        self.rolls_under = self._book.check(self._unit, "power").method is Method.UNDER

    @property
    def extra_heading(self) -> str:
        return "Critical" if self.rolls_under else "Per Size over"

    def attacks(self) -> list[AttackLine]:
        unit, transforms = self._unit, self._unit.sheet.kind is Kind.CYBERTRONIAN
        carried = weapons(replace(unit, mode=Mode.VEHICLE) if transforms else unit)
        cards = [card for card in carried if not (card is UNARMED and unit.is_fixed)]
        return [self._attack(card) for card in (*cards, *[RAM] * self._skates)]

    def moves(self) -> dict[str, str]:
        if self._unit.is_fixed:
            return {}
        walk, skate = walking.limits(self._duel), skating.allowances(self._duel, self._unit)
        moves = {"Walk": f"up to {walk.move}, sprint {walk.most}"}
        if self._skates:
            moves["Skate"] = f"{skate.least} to {skate.move}, sprint {skate.most}"
        return moves

    def speeds(self) -> dict[Category, int]:
        """Empty if it can't drive."""
        sheet = self._unit.sheet
        if sheet.kind not in (Kind.CYBERTRONIAN, Kind.VEHICLE) or not sheet.form.drives:
            return {}
        return {category: driving.allowance(self._duel, self._unit, category) for category in Category}

    def checks(self) -> dict[str, str]:
        unit, book = self._unit, self._book
        repair, rally = from_cards(unit, lambda card: card.repair), from_cards(unit, lambda card: card.rally)
        checks = {
            "Stunt, control": book.check(unit, "technique"),
            "Dodge, jump out": driving.dodge_check(self._duel, unit),
            "Power check": book.check(unit, "power"),
            "Grab, push": book.opposed(unit, self._rival),
            "Resist those": book.opposed(unit, self._rival, defending=True),
            "Resist a stun": stun_resistance(self._duel, unit),
            "Repair": book.task(unit, ("skill",), *repair),
            "Rally": book.task(unit, ("courage", "rank"), *rally),
        }
        if unit.is_fixed:
            checks = {name: checks[name] for name in ("Resist a stun",)}
        return {name: what_to_roll(check) for name, check in checks.items()}

    def defences(self) -> dict[str, str]:
        """What it rolls when attacked, before its cards. There is nothing to roll against a roll under."""
        turn, weapons = self._duel.as_turn_of(_RIVAL), {"melee": FORMED_MELEE, "shots": FORMED_RANGED}
        checks = {name: aim(turn, self._unit, weapon).check for name, weapon in weapons.items()}
        return {
            name: f"{check.against_dice}{signed(total(check.against))}"
            for name, check in checks.items()
            if check and check.against_dice.count
        }

    def initiative(self) -> str:
        method = initiative.method(self._duel)
        if method is Initiative.NO_ORDER:
            return "no order"
        dice, bonus = initiative.roll_of(self._unit, method)
        return f"{dice}{signed(bonus)}" if dice.count else str(bonus)

    def effects(self, card: Card) -> str:
        """What a card does, less what its line of attack already counts and what the rulebook ignores."""
        if card.attack is not None or not self.rolls_under:
            card = replace(card, dice=None, critical=1, multiplier=2)
        if card.attack is not None and card.when is Situation.ALWAYS:
            card = replace(card, bonus=0, damage=0)
        words = describe(replace(card, charges=0, repair=0, rally=0)).replace("Under d8: c", "C")
        counted = [name for name in ("repair", "rally") if getattr(card, name)]
        return f"{words} Its bonus to {listed(counted)} is counted above.".strip() if counted else words

    def _attack(self, card: Card) -> AttackLine:
        strike = self._strike(card, 0)
        assert strike.check is not None
        sheet = self._unit.sheet
        names = {RAM.id: "Ram (skating)", UNARMED.id: "Unarmed"}
        if any(each.attack is UNARMED.attack and each is not UNARMED for each in weapons(self._unit)):
            names[UNARMED.id] = "Unarmed (grapple)"
        if sheet.form.gun and sheet.kind is Kind.CYBERTRONIAN:
            names[sheet.form.gun.id] = f"{sheet.form.gun.name} (driving)"
        return AttackLine(
            card,
            names.get(card.id, card.name),
            str(reach(self._duel, self._unit, card)),
            what_to_roll(strike.check),
            "none" if strike.damage is None else damage_text(strike.damage),
            self._extra(card, strike),
        )

    def _extra(self, card: Card, strike: Strike) -> str:
        if strike.damage is None or strike.check is None:
            return ""
        if self.rolls_under:
            faces = f"1–{strike.check.critical_on}" if strike.check.critical_on > 1 else "1"
            return f"×{strike.damage.multiplier} on {faces}"
        level, smaller, larger = (self._flat_damage(card, gap) for gap in (0, -1, 1))
        return signed(smaller - level) + " (or under)" * (larger > level)

    def _flat_damage(self, card: Card, larger_by: int) -> int:
        damage = self._strike(replace(card, damage=0) if card.damage else card, larger_by).damage
        return total(damage.terms) if damage else 0

    def _strike(self, card: Card, larger_by: int) -> Strike:
        """Having moved, so that no bonus for standing still is counted. A ram always has its roll-up."""
        target = replace(self._rival, sheet=Sheet(size=self._rival.sheet.size + larger_by))
        return aim(self._duel.with_turn(spent=1).with_unit(_OWN, rolling=card is RAM), target, card)
