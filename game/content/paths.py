"""Where the game's own files and the player's files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries assets and maps inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
STOCK_MAPS = _ROOT / "maps"


def home() -> Path:
    """The folder for saves, settings and the player's own content. It may not exist yet."""
    override = os.environ.get("SPARKGRID_HOME")
    return Path(override).expanduser() if override else platformdirs.user_data_path("sparkgrid", False)
