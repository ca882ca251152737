"""The released name of `python -m game.text.rules_page`."""

from game.text.rules_page import main

if __name__ == "__main__":
    main()
