"""Counting a finished battle towards its campaign, or against its characters' files."""

from game.learn.wisdom import ask
from game.play.campaign.store import CampaignFile, file_of
from game.play.debrief import Quiz
from game.play.match import HUMAN, Match
from game.play.veterans import charge_for_rolls

UNCOUNTED = "This attempt was finished or abandoned before, so it no longer counts for its campaign."


def quiz_for(match: Match, asked: tuple[str, ...] = ()) -> Quiz:
    events = [event for entry in match.history for event in entry.events]
    people = [side for side, player in match.players.items() if player == HUMAN]
    return ask(match.opening, events, match.seed, people, asked)


def count_result(match: Match) -> CampaignFile | None:
    """Doing it again changes nothing. Gives the match's campaign, if any. Raises `BadFileError`."""
    if match.stake is None:
        charge_for_rolls(match)
        return None
    file = file_of(match.stake)
    file.change(lambda campaign: campaign.settled(match, quiz_for(match, campaign.asked)))
    return file


def is_uncounted(match: Match) -> bool:
    """Whether it is a mission that its campaign has moved on from. Raises `BadFileError`."""
    return match.stake is not None and not file_of(match.stake).campaign.counts(match)
