"""Where the built program begins."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a self-play worker is this same program, and stops here
    from game.cli import main

    sys.exit(main())
