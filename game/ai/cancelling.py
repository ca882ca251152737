"""Giving up a decision that nobody is waiting for."""

from concurrent.futures import CancelledError
from threading import Event


def give_up_if(stop: Event | None) -> None:
    if stop is not None and stop.is_set():
        raise CancelledError
