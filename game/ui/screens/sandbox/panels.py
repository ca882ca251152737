"""The sandbox's own panels: its tools, its timeline and its buttons."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.text.objectives import result_title
from game.ui.battle.panels.unit import WIDTH
from game.ui.kit import Anchored, Button, Choice, Label, Layers, Panel, Row, Scroll, Slider, Theme, Widget
from game.ui.screens.sandbox.tool import Tool

if TYPE_CHECKING:
    from game.ui.screens.sandbox.screen import SandboxScreen

_TOOL_WIDTH = 290
_NARROW_HEADING = 230


def heading(table: "SandboxScreen", width: float) -> Widget:
    sandbox, battle = table.sandbox, table.shown
    hint = f"{table.app.keys.label('next_tool')} takes the next tool."
    tools = Choice({name: name for name in table.kit}, table.tool_name, table.take, id="tool", hint=hint)
    facts = f"{battle.options.book} · {battle.board.scale} scale · round {max(1, battle.round)}"
    last, caption = len(sandbox.moments) - 1, sandbox.moments[sandbox.now].caption
    timeline = Slider(sandbox.now, 0, last, table.go_to, grow=1, height=18, id="timeline", hint=caption)
    verdict = None if table.playback.busy else sandbox.verdict
    ending = verdict and f"In a battle: {result_title(replace(battle, result=verdict))}"
    rows = [
        tools,
        Label(f"{facts}{' · real dice' * sandbox.real_dice}", "chip", Theme.MUTED, ellipsis=True),
        Row([timeline, Label(f"{sandbox.now} of {last}", "chip", Theme.MUTED)]),
        Label(ending, "chip", Theme.EXTRA, wrap=True) if ending else None,
    ]
    return Panel(rows, width=width, padding=6, gap=3, id="table")


def buttons(table: "SandboxScreen") -> list[Widget | None]:
    sandbox = table.sandbox
    at_start, at_end = not (sandbox.now or sandbox.wanted), sandbox.now == len(sandbox.moments) - 1
    tools = (
        ("undo", "Rewind", table.step_back, "This is the beginning." if at_start else None),
        ("redo", "Forward", lambda: table.go_to(sandbox.now + 1), "This is the latest." if at_end else None),
    )
    steps = [
        Button(
            "",
            use,
            icon=table.ctx.glyph(name),
            action=name,
            shows_key=False,
            refusal=refusal,
            hint=f"{label} ({table.app.keys.label(name)})",
            width=38,
            id=label,
        )
        for name, label, use, refusal in tools
    ]
    hint = f"Rulebook, real dice and saving ({table.app.keys.label('back')})"
    return [*steps, Button("Table", table.open_menu, icon=table.ctx.glyph("menu"), hint=hint, width=84)]


def advice(text: str) -> Widget:
    return Panel([Label(text, wrap=True)], padding=(12, 5), id="prompt")


def with_tool(table: "SandboxScreen", tool: Tool) -> Widget:
    """The whole screen while a tool is in hand."""
    rows = Scroll(tool.panel(table.pointed), gap=4, id=f"{table.tool_name} list")
    return Layers(
        [
            Anchored(heading(table, _NARROW_HEADING if table.compact else WIDTH), "top_left"),
            Anchored(Row(buttons(table), gap=4), "top_right"),
            Anchored(
                Panel([rows], width=_TOOL_WIDTH, padding=8, id="tool panel"), "top_right", (12, 56, 12, 12)
            ),
            Anchored(advice(tool.advice), "bottom", (12, 12, _TOOL_WIDTH + 24, 12)),
        ]
    )
