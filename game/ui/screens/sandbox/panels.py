"""The sandbox's own panels: its tools, its timeline and its buttons."""

from collections.abc import Callable

from msgspec.structs import replace

from game.text.objectives import result_title
from game.ui.battle.panels.context import PanelContext
from game.ui.kit import (
    Anchored,
    Button,
    Choice,
    Column,
    Label,
    Layers,
    Panel,
    Row,
    Scroll,
    Slider,
    Theme,
    Widget,
)
from game.ui.screens.sandbox.form import HIGH
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.toolbox import MAKING, Toolbox

TOOL_WIDTH = 290


def heading(position: PositionEditor, toolbox: Toolbox, width: float, *, busy: bool) -> Widget:
    sandbox, battle = position.sandbox, position.shown
    hint = f"{position.app.keys.label('next_tool')} takes the next tool."
    names = {name: name.capitalize() for name in toolbox.tools if name not in MAKING}
    making = {name: name.capitalize() for name in MAKING}
    facts = f"{battle.options.book} · {battle.board.scale} scale · round {max(1, battle.round)}"
    last, caption = len(sandbox.moments) - 1, sandbox.moments[sandbox.now].caption
    timeline = Slider(sandbox.now, 0, last, position.go_to, grow=1, height=18, id="timeline", hint=caption)
    verdict = None if busy else sandbox.verdict
    ending = verdict and f"In a battle: {result_title(replace(battle, result=verdict))}"
    rows = [
        Choice(names, toolbox.chosen, toolbox.choose, id="tool", height=HIGH),
        Choice(making, toolbox.chosen, toolbox.choose, id="making", height=HIGH),
        Label(f"{facts}{' · real dice' * sandbox.real_dice}", "chip", Theme.MUTED, ellipsis=True, hint=hint),
        Row([timeline, Label(f"{sandbox.now} of {last}", "chip", Theme.MUTED)]),
        Label(ending, "chip", Theme.EXTRA, wrap=True) if ending else None,
    ]
    return Panel(rows, width=width, padding=6, gap=3, id="table")


def buttons(ctx: PanelContext, position: PositionEditor, open_menu: Callable[[], object]) -> list[Widget]:
    sandbox = position.sandbox
    at_start = None if sandbox.now or sandbox.wanted else "This is the beginning."
    at_end = "This is the latest." if sandbox.now == len(sandbox.moments) - 1 else None
    hint = f"Rulebook, real dice and saving ({ctx.app.keys.label('back')})"
    return [
        ctx.tool_button("undo", "Rewind", position.step_back, at_start),
        ctx.tool_button("redo", "Forward", lambda: position.go_to(sandbox.now + 1), at_end),
        Button("Table", open_menu, icon=ctx.glyph("menu"), hint=hint, width=84, id="menu"),
    ]


def advice(text: str) -> Widget:
    return Panel([Label(text, wrap=True)], padding=(12, 5), id="prompt")


def with_tool(toolbox: Toolbox, left: list[Widget | None], buttons: list[Widget]) -> Widget:
    """The whole screen while a tool is in hand."""
    assert toolbox.tool is not None
    rows = Scroll(toolbox.tool.panel(toolbox.pointed), gap=4, id=f"{toolbox.chosen} list")
    panel = Panel([rows], width=TOOL_WIDTH, padding=8, id="tool panel")
    return Layers(
        [
            Anchored(Column(left, align="start"), "top_left", (12, 12, 12, 72)),
            Anchored(Row(buttons, gap=4), "top_right"),
            Anchored(panel, "top_right", (12, 56, 12, 12)),
            Anchored(advice(toolbox.tool.advice), "bottom", (12, 12, TOOL_WIDTH + 24, 12)),
        ]
    )
