"""Campaigns to test, and missions that end as a test needs without being played."""

from msgspec.structs import replace

from game.content.muster import replaceable
from game.model.battle import Ending, Result
from game.model.events import BattleEnded, Cause, TakenOut
from game.play.campaign.progress import PLAYER, Member, default_squad, new_campaign
from game.play.debrief import Quiz
from game.play.match import Entry, Match
from game.rules.actions import EndTurn

QUIZ = Quiz("sprint", "Round 1: Flint's turn")


def fresh(spark=0, **fields):
    campaign = new_campaign("Test", "recruit", default_squad())
    return replace(campaign, squad=tuple(Member(replace(s, spark=spark)) for s in campaign.sheets), **fields)


def ended(match, *events, won=True):
    result = Result((PLAYER if won else 2,), Ending.LAST_STANDING)
    history = [*match.history, Entry(EndTurn(), (*events, BattleEnded(result)))]
    return Match(match.opening, match.players, match.map_path, history, stake=match.stake)


def wreck(match, member):
    return TakenOut(replaceable(match.battle, PLAYER)[member].id, Cause.PIT)


def sparks(campaign):
    return [sheet.spark for sheet in campaign.sheets]
