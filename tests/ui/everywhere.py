"""What it takes to reach every screen."""

from msgspec.structs import replace

from game.content.library import Library
from game.content.scenario import find_map, load_scenario
from game.play.campaign.progress import Campaign, Member, attempt
from game.play.campaign.store import CampaignFile
from game.play.lineup import Setup
from game.play.match import HUMAN, Match
from game.play.players import LONGEST_NAME, Player, Profile, save_player
from game.play.roster import save_sheet
from game.play.settings import read_settings, write_settings
from game.play.setup_choices import SetupChoices, remember
from game.ui.kit import Screen
from tests.play.campaign.endings import ended, fresh

PEOPLE = {1: HUMAN, 2: HUMAN}


def kinds(base=Screen):
    """The screens that the game shows, as against those that others are built on."""
    own = [kind for kind in base.__subclasses__() if kind.__module__.startswith("game.")]
    return set().union(*(kinds(kind) or {kind} for kind in own))


def far_matches(name):
    """A mission and a battle that have ended, a game with secrets, one with real dice, and a plain one."""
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
        Match.begin(own, PEOPLE, setup=Setup(real_dice=True)),
        Match.begin(own, PEOPLE),
    ]


def have_played_before(name):
    """There is a second player, a series in the last setup, and a Quick Battle behind them."""
    save_player(Player("second", Profile(name=name[:LONGEST_NAME])))
    maps = [find_map(stem) for stem in ("foundry-junction", "dry-wells", "market-day")]
    remember(SetupChoices(maps[0], maps[1:]), {})
    write_settings(replace(read_settings()[0], last_quick_battle="long-parade"))
