"""Tells one version of the rules from another."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from game import model, rules


@cache
def rules_edition() -> str:
    """A digest of the rules' source, so that nobody has to remember to raise a number."""
    digest = sha256()
    for package in (model, rules):
        for path in sorted(Path(package.__path__[0]).rglob("*.py"), key=Path.as_posix):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
