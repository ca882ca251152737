"""The score, and the card that says what a landmark is."""

from game.model.battle import Battle, Side
from game.text.landmarks import Landmark
from game.text.notes import Note
from game.text.score import team_name, teams
from game.ui.battle.panels.context import PanelContext, side_emblem
from game.ui.board.landmarks import colour_of
from game.ui.kit import Column, ImageBox, Label, Meter, Panel, Row, Theme, Widget

_TEAMS_IN_A_ROW = 2


def score_panel(ctx: PanelContext, battle: Battle, width: float) -> Widget | None:
    playing, target = teams(battle), battle.scoring.target
    if not playing:
        return None
    cells = [_team(battle, team, sides) for team, sides in playing.items()]
    rows = [Row(cells[at : at + _TEAMS_IN_A_ROW], gap=12) for at in range(0, len(cells), _TEAMS_IN_A_ROW)]
    goal = [Label("FIRST TO", "chip", Theme.MUTED), Label(str(target), "heading", Theme.MUTED)]
    table = Row([Column(rows, gap=2, grow=1), Column(goal, gap=-4, align="centre")], gap=12)
    standings = ", ".join(f"{team_name(battle, team)} {battle.scoring.of(team)}" for team in playing)
    note = Note("The score", "points", detail=f"{standings}. The first to {target} wins.")
    return Panel([ctx.link(note, table)], width=width, padding=(12, 3, 12, 6), id="score")


def _team(battle: Battle, team: int, sides: list[Side]) -> Widget:
    points, colour = battle.scoring.of(team), Theme.SIDES_LIGHT[battle.colour(sides[0].number)]
    emblems = [side_emblem(battle.colour(side.number), 14) for side in sides]
    name = Label(team_name(battle, team), "chip", colour, grow=1, ellipsis=True)
    number = Label(str(points), "number", id=f"points {team}")
    meter = Meter(points, battle.scoring.target, colour, height=5)
    return Column([Row([*emblems, name, number], gap=2), meter], gap=0, grow=1)


def landmark_card(ctx: PanelContext, mark: Landmark, width: float, *, brief: bool) -> Widget:
    colour = colour_of(mark)
    heading = [
        ImageBox(ctx.glyph(mark.feature, colour), width=14, height=14),
        Label(mark.note.text, "strong", colour, grow=1, ellipsis=True),
        Label(f"{ctx.app.keys.label('help')} Rule", "chip", Theme.MOVE),
    ]
    lines = [Row(heading), None if brief else Label(mark.note.detail, "small", Theme.MUTED, wrap=True)]
    return Panel(lines, width=None if brief else width, padding=(10, 6), gap=1, id="landmark")
