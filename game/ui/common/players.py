"""Choosing who is playing, and naming a new player."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai import LEVELS
from game.model.battle import COLOURS, Book
from game.play.match import HUMAN
from game.play.player_record import Outcome, Played, record_of
from game.play.players import (
    FIRST_PLAYER,
    LONGEST_NAME,
    Player,
    all_players,
    find_player,
    new_player,
    remove_player,
    save_player,
    why_not_named,
)
from game.text.words import listed
from game.ui.board.emblems import emblem
from game.ui.common.characters import Catalogue, squad_row
from game.ui.common.errors import reporting
from game.ui.common.page import section
from game.ui.kit import (
    Anchored,
    Button,
    Column,
    Dialog,
    Host,
    ImageBox,
    Label,
    Panel,
    Pressable,
    Row,
    Screen,
    Scroll,
    Spacer,
    TextField,
    Theme,
    Widget,
)

_COLOUR_NAMES = ("Blue", "Pink", "White", "Violet")


def current_player(app: Host) -> Player:
    """Whoever plays alone, and takes the lessons."""
    return find_player(app.settings.player) or all_players()[0]


def current_player_button(app: Host) -> Widget | None:
    """It says whose progress a page shows, and changes that. One person alone doesn't need it."""
    if len(all_players()) == 1:
        return None
    player = current_player(app)
    picker = partial(PlayerPicker, player.key, lambda chosen: app.change_settings(player=chosen.key))
    return Button(
        player.name,
        lambda: app.push(picker()),
        icon=lambda size: emblem(player.profile.colour, size[0]),
        hint="Change the player",
        height=40,
        id="player",
    )


def record_summary(record: Sequence[Played]) -> str:
    """Wins out of battles, for each kind of opponent."""
    parts = []
    for against in (*LEVELS, HUMAN):
        if outcomes := [played.outcome for played in record if played.against == against]:
            whom = "people" if against == HUMAN else against
            parts.append(f"{outcomes.count(Outcome.WON)} of {len(outcomes)} against {whom}")
    return f"Won {listed(parts)}" if parts else "No battles yet"


def _emblem(colour: int, size: float) -> Widget:
    return ImageBox(lambda pixels: emblem(colour, pixels[0]), width=size, height=size)


class PlayerPicker(Screen):
    modal = True

    def __init__(self, chosen: str | None, on_choose: Callable[[Player], object]) -> None:
        self.chosen, self.on_choose = chosen, on_choose

    def on_open(self) -> None:
        self._rows = [(player, record_summary(record_of(player))) for player in all_players()]

    def on_resume(self) -> None:
        self.on_open()
        self.refresh()

    def build(self) -> Widget:
        buttons = [
            Button("Cancel", self.app.pop, action="back", id="cancel"),
            Spacer(),
            Button(
                "New player…",
                lambda: self.app.push(PlayerEditor(new_player(), self._choose)),
                look="primary",
                id="new player",
            ),
        ]
        rows = Scroll([self._row(*row) for row in self._rows], gap=4, id="players")
        return Anchored(
            Panel(
                [Label("Who is playing?", "heading"), rows, Row(buttons)], width=500, padding=(20, 16), gap=10
            )
        )

    def _row(self, player: Player, record: str) -> Widget:
        words = [Label(player.name, "strong", ellipsis=True), Label(record, "small", Theme.MUTED, wrap=True)]
        face = Row([_emblem(player.profile.colour, 26), Column(words, gap=0, grow=1)], gap=10)
        choose = Pressable(
            face,
            partial(self._choose if player.profile.name else self._name_first, player),
            selected=player.key == self.chosen,
            grow=1,
            id=f"player {player.key}",
        )
        edit = Button("Edit…", lambda: self.app.push(PlayerEditor(player)), id=f"edit {player.key}")
        return Row([choose, edit], gap=6)

    def _name_first(self, player: Player) -> None:
        self.app.push(PlayerEditor(player.changed(colour=player.profile.colour or 1), self._choose))

    def _choose(self, player: Player) -> None:
        self.on_choose(player)
        self.app.pop()


class PlayerEditor(Screen):
    modal = True

    def __init__(self, player: Player, on_save: Callable[[Player], object] | None = None) -> None:
        self.player, self.on_save = player, on_save

    def on_open(self) -> None:
        self.catalogue = Catalogue()
        self.refresh()
        self.stage.focus(self.stage.find("name"))

    def build(self) -> Widget:
        profile = self.player.profile
        name = TextField(
            profile.name,
            lambda text: self._change(name=text),
            on_submit=lambda _: self._save(),
            placeholder="Name",
            max_length=LONGEST_NAME,
            id="name",
        )
        colours = [
            Pressable(
                Row([_emblem(colour, 22), Label(_COLOUR_NAMES[colour - 1], "strong")]),
                partial(self._change, colour=colour),
                selected=colour == profile.colour,
                grow=1,
                id=f"colour {colour}",
            )
            for colour in range(1, COLOURS + 1)
        ]
        squads = [self._squad("", Label("Each map's own", "strong", height=30))]
        squads += [
            self._squad(file.key, squad_row(self.app, file.contents, Book)) for file in self.catalogue.squads
        ]
        removable = self.player.key != FIRST_PLAYER.key and find_player(self.player.key)
        buttons = [
            Button("Cancel", self.app.pop, action="back", id="cancel"),
            Button("Remove…", self._ask_to_remove, id="remove") if removable else None,
            Spacer(),
            Button(
                "Save", self._save, look="primary", refusal=why_not_named(self.player), width=120, id="save"
            ),
        ]
        choices = Scroll([Row(colours, gap=4), section("Usual squad"), *squads], gap=6, id="choices")
        return Anchored(
            Panel(
                [Label("Player", "heading"), name, choices, Row(buttons, gap=8)],
                width=520,
                padding=(20, 16),
                gap=10,
            )
        )

    def _squad(self, name: str, face: Widget) -> Widget:
        return Pressable(
            face,
            partial(self._change, squad=name),
            selected=name == self.player.profile.squad,
            id=f"squad {name}",
        )

    def _change(self, **changes: object) -> None:
        self.player = self.player.changed(**changes)

    def _save(self) -> None:
        if refusal := why_not_named(self.player):
            self.app.toast(refusal)
            return
        with reporting(self.app, "Not saved"):
            save_player(self.player)
            self.app.pop()
            if self.on_save:
                self.on_save(self.player)

    def _ask_to_remove(self) -> None:
        buttons = [Button("Keep", look="primary", id="keep"), Button("Remove", self._remove, id="remove")]
        text = "Their record and their progress in the Academy are deleted. Saves and replays stay."
        self.app.push(Dialog(f"Remove {self.player.name}?", text, buttons))

    def _remove(self) -> None:
        with reporting(self.app, "Not removed"):
            remove_player(self.player)
            self.app.pop()
