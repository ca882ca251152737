"""What it takes to reach every screen."""

from msgspec.structs import replace

from game.content.library import Library
from game.content.scenario import find_map, load_scenario
from game.play.campaign.progress import Campaign, Member, attempt
from game.play.campaign.store import CampaignFile
from game.play.match import HUMAN, Match
from game.play.roster import save_sheet
from game.ui.kit import Screen
from tests.play.campaign.endings import ended, fresh

PEOPLE = {1: HUMAN, 2: HUMAN}


def kinds(base=Screen):
    """The screens that the game shows, as against those that others are built on."""
    own = [kind for kind in base.__subclasses__() if kind.__module__.startswith("game.")]
    return set().union(*(kinds(kind) or {kind} for kind in own))


def far_matches(name):
    """A mission and a battle that have ended, a hot-seat game with secrets, and one of a saved character."""
    path = save_sheet(replace(Library().named("wisp"), name=name, spark=30))
    squad = tuple(Member(replace(sheet, name=f"{name[:28]} {n}")) for n, sheet in enumerate(fresh().sheets))
    file = CampaignFile.create(replace(fresh(), name=name, squad=squad))
    file.change(Campaign.launched)
    own = load_scenario(find_map("foundry-junction")).with_squad(1, [Library().sheet(path)]).battle
    secret = load_scenario(find_map("listening-post")).battle
    return [
        ended(attempt(file.campaign, file.key)),
        ended(Match.begin(own, PEOPLE)),
        Match.begin(secret, PEOPLE),
        Match.begin(own, PEOPLE),
    ]
