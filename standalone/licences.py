"""The licence texts that must go with a build."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE = re.compile(r"licen[cs]e|copying|notice|^ofl|^lgpl", re.IGNORECASE)


def needed_by(name: str) -> dict[str, Distribution]:
    """All that a distribution needs to run, however indirectly."""
    found: dict[str, Distribution] = {}
    for needed in map(Requirement, distribution(name).requires or ()):
        if needed.marker is None or needed.marker.evaluate({"extra": ""}):
            found |= {distribution(needed.name).name: distribution(needed.name)} | needed_by(needed.name)
    return found


def write_licences(folder: Path, distributions: dict[str, Distribution]) -> None:
    """Each gets a folder, with its metadata, which names its licence and its source, and its own texts."""
    for name, package in distributions.items():
        (own := folder / f"{name}-{package.version}").mkdir(parents=True)
        (own / "METADATA.txt").write_text(package.read_text("METADATA") or "", encoding="utf-8")
        for file in package.files or ():
            if any(map(_LICENCE.search, file.parts)) and file.suffix not in (".py", ".pyc"):
                shutil.copy(str(file.locate()), own / "-".join(file.parts[1:]))
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(path for home in homes for path in home.glob("LICENSE.txt"))
    shutil.copy(python, folder / "Python.txt")
