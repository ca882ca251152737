"""The computer thinks on a thread of its own, so that the window never waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event
from typing import Generic, TypeVar

_Result = TypeVar("_Result")

_WORKER = ThreadPoolExecutor(1, "thinking")
_PATIENCE = 0.006  # a quick answer is worth a part of this frame


class BackgroundTask(Generic[_Result]):
    """Works on one question at a time. All tasks share a thread, so cancel one that is no longer wanted."""

    def __init__(self) -> None:
        self._about: object = None
        self._future: Future[_Result] | None = None
        self._stop = Event()

    def start(self, about: object, work: Callable[[Event], _Result]) -> None:
        """Begin, unless it is already at work on this. `work` should give up once its event is set."""
        if self._future is None or about is not self._about:
            self.cancel()
            self._about, self._stop = about, Event()
            self._future = _WORKER.submit(work, self._stop)

    def result(self, about: object, patience: float = _PATIENCE) -> _Result | None:
        """The answer about this, if it is ready within so many seconds."""
        if self._future is None or about is not self._about or not wait([self._future], patience).done:
            return None
        future, self._future = self._future, None
        return future.result()

    def cancel(self) -> None:
        if self._future is not None:
            self._future.cancel()
            self._stop.set()
        self._about = self._future = None
