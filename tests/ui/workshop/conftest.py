from tests.ui.screens.conftest import player

__all__ = ["player"]
