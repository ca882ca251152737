"""A short code that repeats a battle: its map, squads, players, rules and dice.

It is one number in base 32. Names go in as hashes, so both ends need the same map and squads. A fingerprint
of the opening tells apart two names with one hash, and shows when a file differs.
"""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.scenario import load_scenario
from game.model.battle import MAX_SIDES, Battle, Book, HouseRule, Initiative, Options
from game.play.battle_key import battle_key
from game.play.lineup import Hired, Rules, Seat, Setup
from game.play.match import HUMAN, Match

SHORT_SEEDS = 2**15  # a battle with such a seed and the map's own rules has a short code

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", " -")
_LONGEST = 40
_NAMES, _PRINTS, _CHECKS = 251, 256, 59
# Codes are kept and sent, so these lists may only grow at their ends, within their radixes.
_PLAYERS = (HUMAN, "recruit", "veteran", "elite", "random")
_BOOKS = (None, *Book)
_METHODS = (None, *Initiative)
_SWITCHES = (None, False, True)
_HOUSE = tuple(HouseRule)
_PLAYER_RADIX, _RULE_RADIX, _HOUSE_RADIX = 6, 6, 2**14

_Item = TypeVar("_Item")


class BadCodeError(ValueError):
    """Its message is for the player."""


class Repeat(NamedTuple):
    path: Path
    setup: Setup
    seed: int
    exact: bool  # or else this machine's map, characters or cards differ from the sender's

    def match(self, setup: Setup | None = None) -> Match:
        """`setup` is its own, with names and colours added."""
        setup = setup or self.setup
        battle = setup.applied(load_scenario(self.path).playable()).battle
        players = {side: setup.seats[side].player for side in battle.sides}
        return Match.begin(battle, players, self.path, self.seed, setup=setup)


def code_of(match: Match, maps: Sequence[Path], squads: Sequence[Hired]) -> str | None:
    """None if a code can't repeat it: in a campaign, or with a drafted squad, new teams or a deployment."""
    if match.map_path is None or match.stake is not None:
        return None
    rules, (high, low) = match.setup.rules, divmod(match.seed, SHORT_SEEDS)
    fields = [
        (_fingerprint(match.opening), _PRINTS),
        (_hash(match.map_path.stem), _NAMES),
        (low, SHORT_SEEDS),
    ]
    fields.append((len(match.players) - 1, MAX_SIDES))
    for side, player in sorted(match.players.items()):
        squad = match.setup.seats.get(side, Seat()).squad
        fields += [(_PLAYERS.index(player), _PLAYER_RADIX), (_hash(squad.name) if squad else 0, _NAMES)]
    fields += [
        (_BOOKS.index(rules.book), _RULE_RADIX),
        (_METHODS.index(rules.initiative), _RULE_RADIX),
        (_SWITCHES.index(rules.explore), _RULE_RADIX),
        (_house_number(rules), _HOUSE_RADIX),
    ]
    number = high
    for value, radix in reversed(fields):
        number = number * radix + value
    code = _spelt(number * _CHECKS + _check(number))
    try:
        return code if read_code(code, maps, squads).exact else None
    except BadCodeError:
        return None


def read_code(code: str, maps: Sequence[Path], squads: Sequence[Hired]) -> Repeat:
    """Raises `BadCodeError`."""
    fields = _Fields(code)
    fingerprint, map_hash, low = fields.take(_PRINTS), fields.take(_NAMES), fields.take(SHORT_SEEDS)
    sides = [
        (fields.pick(_PLAYERS, _PLAYER_RADIX), fields.take(_NAMES)) for _ in range(fields.take(MAX_SIDES) + 1)
    ]
    book, method, explore = (
        fields.pick(_BOOKS, _RULE_RADIX),
        fields.pick(_METHODS, _RULE_RADIX),
        fields.pick(_SWITCHES, _RULE_RADIX),
    )
    rules = _with_house(Rules(book, method, explore), fields.take(_HOUSE_RADIX))
    seats = [
        [Seat(player, squad=squad) for squad in squads if _hash(squad.name) == name]
        if name
        else [Seat(player)]
        for player, name in sides
    ]
    if not all(seats):
        raise BadCodeError("That battle has a squad that you don't. Ask for its file, and its characters'.")
    paths = [path for path in maps if _hash(path.stem) == map_hash]
    found = list(_repeats(paths, seats, rules, fields.rest * SHORT_SEEDS + low, fingerprint))
    if not found:
        raise BadCodeError("That battle is on a map that you don't have. Ask for its file.")
    return max(found, key=lambda repeat: repeat.exact)


class _Fields:
    rest: int

    def __init__(self, code: str) -> None:
        text = code.upper().translate(_LOOKALIKES).strip()
        if not text or len(text) > _LONGEST or set(text) - set(_DIGITS):
            raise BadCodeError("A code is a dozen or more letters and digits, such as 7K2M-Q9XD-04TB.")
        number = sum(_DIGITS.index(digit) * len(_DIGITS) ** place for place, digit in enumerate(text))
        self.rest, check = divmod(number, _CHECKS)
        if check != _check(self.rest) or len(text) < 8:
            raise BadCodeError("That code has a character wrong or missing.")

    def take(self, radix: int) -> int:
        self.rest, value = divmod(self.rest, radix)
        return value

    def pick(self, items: Sequence[_Item], radix: int) -> _Item:
        if (index := self.take(radix)) >= len(items):
            raise BadCodeError("That code is mistyped, or comes from a newer Sparkgrid.")
        return items[index]


def _repeats(
    paths: Iterable[Path], seats: Sequence[Sequence[Seat]], rules: Rules, seed: int, fingerprint: int
) -> Iterator[Repeat]:
    for path in paths:
        try:
            scenario = load_scenario(path).playable()
        except BadFileError:
            continue
        for chosen in product(*seats) if len(scenario.battle.sides) == len(seats) else ():
            setup = Setup(rules, dict(zip(scenario.battle.sides, chosen, strict=True)))
            yield Repeat(path, setup, seed, _fingerprint(setup.applied(scenario).battle) == fingerprint)


def _fingerprint(opening: Battle) -> int:
    """Who the players are makes no difference."""
    sides = {number: replace(side, name="", colour=0) for number, side in opening.sides.items()}
    return int(battle_key(replace(opening, sides=sides, dice=None)), 16) % _PRINTS


def _house_number(rules: Rules) -> int:
    if rules.house_rules is None:
        return 0
    on = {*rules.house_rules, *[HouseRule.LASTING_DAMAGE] * bool(rules.lasting_damage)}
    return 1 + sum(1 << _HOUSE.index(rule) for rule in on)


def _with_house(rules: Rules, number: int) -> Rules:
    on = [rule for place, rule in enumerate(_HOUSE) if (number - 1) >> place & 1]
    return rules.with_house_of(Options().with_house(on)) if number else rules


def _hash(name: str) -> int:
    """Never 0, which stands for the map's own squad."""
    return 1 + _digest(name) % (_NAMES - 1)


def _check(number: int) -> int:
    return _digest(str(number)) % _CHECKS


def _digest(text: str) -> int:
    return int.from_bytes(sha256(text.encode(errors="replace")).digest())


def _spelt(number: int) -> str:
    digits = ""
    while number or len(digits) % 4:
        number, digit = divmod(number, len(_DIGITS))
        digits += _DIGITS[digit]
    return "-".join(digits[at : at + 4] for at in range(0, len(digits), 4))
