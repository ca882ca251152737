from game.ui.media.cache import Cache


def test_it_forgets_what_was_used_longest_ago():
    cache, made = Cache(6, len), []
    for word in ("one", "two", "one", "six", "one", "two"):
        assert cache.get(word, lambda word=word: made.append(word) or word) == word
    assert made == ["one", "two", "six", "two"]
