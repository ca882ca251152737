"""A battle with little or nothing to choose first."""

from functools import partial
from random import Random

from game.content.scenario import find_map, load_scenario
from game.play.player_record import SUGGESTED_LEVELS, record_of, suggested_level
from game.play.players import Player
from game.play.quick_battles import FIRST_MAP, FIRST_OPPONENT, QuickBattle, draw_enemy, draw_map, why_unfit
from game.play.roster import is_stock
from game.text.objectives import objective_text
from game.ui.common.battle_codes import CodeScreen
from game.ui.common.characters import Catalogue
from game.ui.common.errors import reporting
from game.ui.common.map_options import MapOption
from game.ui.common.page import option, portrait
from game.ui.common.players import PlayerEditor, current_player, current_player_button, record_summary
from game.ui.kit import (
    Anchored,
    Button,
    Choice,
    Column,
    Host,
    ImageBox,
    Label,
    Panel,
    Row,
    Screen,
    Scroll,
    Spacer,
    Theme,
    Widget,
)

_LEVELS = {level: level.capitalize() for level in SUGGESTED_LEVELS}
_FAILURE = "The battle can't start"


def quick_battle(app: Host) -> None:
    """The first begins at once. After that there is a record to go by, and a card that shows the draw."""
    with reporting(app, _FAILURE):
        battle, note = _draw(app, last=app.settings.last_quick_battle)
        if app.settings.last_quick_battle or record_of(battle.player):
            app.push(QuickBattleScreen(battle, note))
        else:
            _begin(app, battle)


def first_skirmish(app: Host) -> None:
    """On a small map, for which the core lessons are enough."""
    with reporting(app, _FAILURE):
        battle = QuickBattle(load_scenario(find_map(FIRST_MAP)), current_player(app), FIRST_OPPONENT)
        app.router.battle(battle.match(Random()))


class QuickBattleScreen(Screen):
    """`note` says why the player's usual squad has stayed at home, if it has."""

    modal = True

    def __init__(self, battle: QuickBattle, note: str) -> None:
        self.battle, self.note = battle, note

    def on_open(self) -> None:
        self._map, self._record = MapOption(self.app, self.battle.scenario), record_of(self.battle.player)

    def on_resume(self) -> None:
        if current_player(self.app).key != self.battle.player.key:
            self._draw_again()

    def build(self) -> Widget:
        app, quick = self.app, self.battle
        battle = quick.setup.applied(quick.scenario).battle
        own, enemy, *_ = battle.sides

        def squad(side: int, name: str) -> Widget:
            faces = [portrait(app.sprites, battle, unit, 40) for unit in battle.squad(side)[:6]]
            colour = Theme.SIDES_LIGHT[battle.colour(side)]
            return Column([Label(name, "strong", colour, ellipsis=True), Row(faces, gap=3)], gap=2, grow=1)

        advice = f"{record_summary(self._record)}. Suggested: {suggested_level(self._record)}."
        edit = Button("Your squad…", self._change_squad, id="squad")
        body = [
            ImageBox(partial(self._map.preview, battle), height=230),
            Label(f"{objective_text(battle, own)}.", colour=Theme.MUTED, wrap=True),
            Row(
                [
                    squad(own, quick.own.name if quick.own else battle.sides[own].name),
                    squad(enemy, battle.sides[enemy].name),
                ]
            ),
            Label(self.note, "small", Theme.EXTRA, wrap=True) if self.note else None,
            option("Computer", Choice(_LEVELS, quick.level, self._set_level, id="level"), advice),
            Row([edit, Button("Enter a code…", lambda: app.push(CodeScreen()), id="enter code")], gap=8),
        ]
        buttons = [
            Button("Back", app.pop, action="back", height=40, id="back"),
            Spacer(),
            Button("Draw another", self._draw_again, height=40, id="another"),
            Button("Start", self._start, look="primary", action="confirm", width=150, height=40, id="start"),
        ]
        heading = Row([Label(battle.title, "title", grow=1, ellipsis=True), current_player_button(app)])
        content = [heading, Scroll(body, gap=9, id="draw"), Row(buttons, gap=8)]
        return Anchored(Panel(content, width=600, padding=(20, 14), gap=10))

    def _change_squad(self) -> None:
        player = self.battle.player
        editor = PlayerEditor(
            player.changed(squad=_usual_squad(player, Catalogue())), lambda _: self._draw_again()
        )
        self.app.push(editor)

    def _set_level(self, level: str) -> None:
        self.battle = self.battle._replace(level=level)

    def _draw_again(self) -> None:
        with reporting(self.app, _FAILURE):
            old = self.battle
            self.battle, self.note = _draw(self.app, last=old.scenario.name)
            if self.battle.player.key == old.player.key:
                self._set_level(old.level)
            self.on_open()
            self.refresh()

    def _start(self) -> None:
        _begin(self.app, self.battle)


def _draw(app: Host, last: str) -> tuple[QuickBattle, str]:
    player, catalogue, random = current_player(app), Catalogue(), Random()
    scenario = load_scenario(draw_map(last, random))
    own, note = catalogue.squad(_usual_squad(player, catalogue)), ""
    if own and (fault := catalogue.why_illegal(own.sheets) or why_unfit(own, scenario)):
        note = f"{own.name} stays at home. {fault}"
        own = None
    stock = [file.contents for file in catalogue.squads if is_stock(file.path)]
    level = suggested_level(record_of(player))
    return QuickBattle(scenario, player, level, own, draw_enemy(scenario, own, stock, random)), note


def _usual_squad(player: Player, catalogue: Catalogue) -> str:
    """Someone who has built a squad, and never said which is their usual one, means that."""
    built = (file.key for file in catalogue.squads if not is_stock(file.path))
    return player.profile.squad if player.is_stored else next(built, "")


def _begin(app: Host, battle: QuickBattle) -> None:
    app.router.battle(battle.match(Random()))
    app.change_settings(last_quick_battle=battle.scenario.name)
