"""The computer thinks on a thread of its own, so that the window never waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

_Answer = TypeVar("_Answer")

_WORKER = ThreadPoolExecutor(1, "thinking")
_PATIENCE = 0.006  # a quick answer is worth a part of this frame


class Thought(Generic[_Answer]):
    """One question at a time. Asking about something new forgets the old question."""

    def __init__(self) -> None:
        self._about: object = None
        self._future: Future[_Answer] | None = None

    def begin(self, about: object, think: Callable[[], _Answer]) -> None:
        if self._future is None or about is not self._about:
            if self._future is not None:
                self._future.cancel()
            self._about, self._future = about, _WORKER.submit(think)

    def answer(self, about: object, patience: float = _PATIENCE) -> _Answer | None:
        """The answer about this, if it is ready within so many seconds."""
        if self._future is None or about is not self._about or not wait([self._future], patience).done:
            return None
        future, self._future = self._future, None
        return future.result()
