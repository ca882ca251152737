"""Matches to save, and ways to spoil their files."""

import json
from functools import cache
from random import Random

from game.content.scenario import load_scenario
from game.play.envelope import Format, seal
from game.play.match import HUMAN, Match
from game.play.saves import read_save, write_slot
from game.rules import engine
from tests.table import draw

stock = cache(load_scenario)


def begin(battle, seed=1, map_path=None):
    return Match.begin(battle, dict.fromkeys(battle.sides, HUMAN), map_path, seed)


def duel(seed=1, orders=0):
    """Two a side at close quarters, after some random orders."""
    return played(begin(draw("A.X.\nB~.Y\n.P#."), seed), orders)


def random_command(battle, chance):
    """Each kind of action is as likely as the next, or the many moves would crowd out the rest."""
    by_kind = {}
    for command, _ in engine.legal(battle):
        by_kind.setdefault(type(command), []).append(command)
    return chance.choice(chance.choice(list(by_kind.values())))


def played(match, orders=10_000):
    chance = Random(match.seed)
    for _ in range(orders):
        if not match.battle.under_way:
            break
        match.order(random_command(match.battle, chance))
    return match


def reloaded(match):
    return read_save(write_slot(match, "again"))


def body_of(path):
    return json.loads(path.read_bytes())["body"]


def forge(path, change):
    """Edit a file's body and mend its checksum, as a determined player might."""
    body = body_of(path)
    change(body)
    path.write_bytes(seal(Format.SAVE, body))
