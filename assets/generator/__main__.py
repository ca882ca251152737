"""Rebuild every generated asset, or only the parts named on the command line."""

import argparse
import importlib

PARTS = ("units", "tiles", "sounds", "music")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.generator", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or PARTS
    for part in parts:
        if part not in PARTS:
            parser.error(f"there is no part called {part!r}; choose from {', '.join(PARTS)}")
    for part in parts:
        print(f"Building {part}", flush=True)
        importlib.import_module(f"assets.generator.{part}").build()


if __name__ == "__main__":
    main()
