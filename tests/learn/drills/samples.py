"""Drills under all kinds of rules."""

from random import Random

from game.learn.drills import make_drill
from game.model.battle import Book, HouseRule


def sample(topic, seed):
    """The seed also picks the rulebook and, half the time, some house rules."""
    random = Random(seed)
    house = [rule for rule in HouseRule if random.random() < 0.5] * random.randint(0, 1)
    return make_drill(topic, seed, random.choice(list(Book)), house)
