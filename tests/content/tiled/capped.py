"""Prints why each map that it is given is refused, within 2 s of processor time each and 500 MB."""

import json
import resource
import signal
import sys
from pathlib import Path

from game.content.errors import BadFileError
from game.content.scenario import load_scenario

SECONDS, MEMORY = 2, 500 * 10**6


def out_of_time(*_):
    raise TimeoutError


def outcome(path):
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        load_scenario(path)
    except BadFileError as error:
        return " ".join(error.problems)
    except (TimeoutError, MemoryError) as error:
        return repr(error)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return "accepted"


if __name__ == "__main__":
    signal.signal(signal.SIGVTALRM, out_of_time)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    print(json.dumps([outcome(Path(name)) for name in sys.argv[1:]]))
