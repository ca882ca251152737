"""A stand-in for the computer that thinks until it is stopped."""

from concurrent.futures import CancelledError
from threading import Event

PATIENCE = 10  # seconds: only a failing test waits so long


class Ponderer:
    def __init__(self):
        self.began, self.stopped = Event(), Event()

    def choose(self, view, stop):
        self.began.set()
        if stop.wait(PATIENCE):
            self.stopped.set()
        raise CancelledError
