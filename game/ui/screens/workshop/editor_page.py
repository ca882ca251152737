"""A page that edits a file, and asks before anything is lost."""

from collections.abc import Callable
from pathlib import Path

from game.play.files import delete_file
from game.ui.common.errors import reporting
from game.ui.common.page import Page
from game.ui.kit import Button, Dialog, Host, Widget


class EditorPage(Page):
    """A page that edits one file. Implement `unsaved`, `write` and `name`."""

    toasts_at = "top", 22  # beside the heading, where it covers nothing that is being edited
    path: Path | None = None

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def unsaved(self) -> bool:
        raise NotImplementedError

    def write(self) -> Path:
        """Save, or raise `BadFileError`. Where that would undo a change on disk, save a copy."""
        raise NotImplementedError

    def save(self) -> bool:
        with reporting(self.app, "Not saved"):
            opened, self.path = self.path, self.write()
            news = f"Saved “{self.name}”"
            if opened is not None and opened != self.path:
                news += f" as a copy, {self.path.name}, because {opened.name} was changed elsewhere"
            self.app.toast(news)
            return True
        return False

    def way_back(self) -> Widget:
        return Button("Back", self._leave, action="back", width=120, height=40, id="back")

    def on_close(self) -> None:
        if self.unsaved:
            self.save()

    def delete_button(self) -> Widget:
        refusal = None if self.path else "It has no file of its own yet"
        return Button("Delete", self._ask_to_delete, refusal=refusal, height=40, id="delete")

    def _leave(self) -> None:
        if not self.unsaved:
            self.app.pop()
            return
        save = Button("Save", self._save_and_leave, look="primary", id="save")
        buttons = [Button("Cancel", id="cancel"), Button("Discard", self.app.pop, id="discard"), save]
        self.app.push(Dialog(f"Save “{self.name}”?", "It has changes that are not saved.", buttons))

    def _save_and_leave(self) -> None:
        if self.save():
            self.app.pop()

    def _ask_to_delete(self) -> None:
        if (path := self.path) is not None:
            text = f"{path.name} can't be brought back, and any squad or map that names it will say so."
            ask_to_delete(self.app, path, f"Delete “{self.name}”?", text, self.app.pop)


def ask_to_delete(app: Host, path: Path, title: str, text: str, then: Callable[[], object]) -> None:
    def delete() -> None:
        with reporting(app, "Not deleted"):
            delete_file(path)
            then()

    buttons = [Button("Keep it", look="primary", id="keep"), Button("Delete", delete, id="delete")]
    app.push(Dialog(title, text, buttons))
