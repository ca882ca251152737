"""Bake only the looks that are named, which is quicker than rebuilding them all."""

import argparse

from assets.generator.units import FOLDERS, bake_folder

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m assets.generator.units", description=__doc__)
    parser.add_argument("names", nargs="+", choices=FOLDERS, metavar="NAME", help=", ".join(FOLDERS))
    for name in parser.parse_args().names:
        bake_folder(name)
