"""The way back from a battle that was begun with a review's Try again."""

from collections.abc import Callable

from game.ui.kit import Button, Host


def back_to_review(
    app: Host, battle_screen: object, leave: Callable[[Callable[[], object]], object] = lambda go: go()
) -> Button | None:
    """Only such a battle has screens beneath it. `leave` is handed the going, so that it can save first."""
    depth = next((depth for depth, screen in enumerate(app.screens) if screen is battle_screen), 0)

    def go() -> None:
        while len(app.screens) > depth:
            app.pop()

    return Button("Back to review", lambda: leave(go), height=40, id="back to review") if depth else None
