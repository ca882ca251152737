"""Bake only the looks that are named, which is quicker than rebuilding them all."""

import argparse

from assets.generator.units import ALBUMS, bake_album

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m assets.generator.units", description=__doc__)
    parser.add_argument("albums", nargs="+", choices=ALBUMS, metavar="NAME", help=", ".join(ALBUMS))
    for album in parser.parse_args().albums:
        bake_album(album)
