"""The one error that a bad file raises."""

import re
from pathlib import Path


class BadFileError(Exception):
    """A file can't be used. Each problem names the place, the cause and, where there is one, the cure."""

    def __init__(self, path: Path, *problems: str) -> None:
        super().__init__(path, *problems)
        self.path = path
        self.problems = problems

    @property
    def sentences(self) -> list[str]:
        """The problems, to go under a heading. A file's name keeps its case."""
        return [re.sub(r"^[a-z]+[ :]", lambda word: word[0].title(), text) for text in self.problems]

    @property
    def paragraphs(self) -> str:
        return "\n\n".join(self.sentences)

    def __str__(self) -> str:
        return "\n".join(f"{self.path}: {problem}" for problem in self.problems)
