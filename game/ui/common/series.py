"""How a series stands, in words."""

from game.play.series import Standing


def series_score(now: Standing) -> str:
    """Such as "Ann leads 1–0"."""
    first, second = now.series.score
    if first == second:
        return f"{'The series is drawn' if now.series.decided else 'Level at'} {first}–{second}"
    verb = "wins the series" if now.series.decided else "leads"
    return f"{now.names[first < second]} {verb} {max(first, second)}–{min(first, second)}"


def series_line(now: Standing) -> str:
    game = f"Game {now.game} of {len(now.series.maps)}"
    return f"{game} · {series_score(now)}" if now.series.winners else game
