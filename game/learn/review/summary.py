"""What a review comes to for one side: its turning points, its best move, and dice against choices."""

from collections.abc import Sequence
from typing import NamedTuple

from game.learn.review.review import TurnReview
from game.model.battle import Battle
from game.text.words import signed

TURNING_POINTS = 3
_SLIPS_WORTH_TELLING = 0.15  # every game has a few, so less isn't worth a mention


class Summary(NamedTuple):
    """Turns go by their place in the review. `loss` and `gifts` count only the turns with a mistake."""

    luck: float
    loss: float
    gifts: float  # its rivals' loss
    turning_points: tuple[int, ...]  # its worst mistakes, in the order played
    best_move: int | None
    slips: float = 0  # its loss in the turns with no clear mistake

    @property
    def highlights(self) -> tuple[int, ...]:
        return self.turning_points if self.best_move is None else (*self.turning_points, self.best_move)

    @property
    def has_many_slips(self) -> bool:
        return self.slips >= _SLIPS_WORTH_TELLING

    def sentence(self, name: str | None) -> str:
        """For the side of this name, or else for "you".

        >>> Summary(-0.12, 0.3, 0, (), None).sentence(None)
        'The dice cost you 12% of a win, your choices 30%.'
        >>> Summary(0.01, 0, 0.2, (), None).sentence("Ash")
        "The dice gave Ash 1% of a win, and no choice clearly cost any. The other side's mistakes gave 20%."
        >>> Summary(-0.31, 0, 0, (), None, 0.27).sentence(None)
        'The dice cost you 31% of a win, and many small slips about 27%.'
        >>> Summary(0.02, 0.3, 0, (), None, 0.2).sentence(None)
        'The dice gave you 2% of a win, and your choices cost 30%, besides about 20% in small slips.'
        """
        who, whose = (name, "its") if name else ("you", "your")
        luck, loss, gifts, slips = (round(100 * share) for share in (*self[:3], self.slips))
        dice = f"{'cost' if luck < 0 else 'gave'} {who} {abs(luck)}% of a win"
        if loss:
            choices = f"{whose} choices {loss}%" if luck < 0 else f"and {whose} choices cost {loss}%"
            if self.has_many_slips:
                choices += f", besides about {slips}% in small slips"
        elif self.has_many_slips:
            choices = f"and many small slips {'about' if luck < 0 else 'cost about'} {slips}%"
        else:
            choices = "and no choice clearly cost any"
        given = f" The other side's mistakes gave {gifts}%." if gifts else ""
        return f"The dice {dice}, {choices}.{given}"


def summary(battle: Battle, turns: Sequence[TurnReview], side: int) -> Summary:
    remarks = {place: turn.remark for place, turn in enumerate(turns) if turn.remark}
    ranked = sorted(remarks, key=lambda place: -remarks[place].size)
    mistakes = [place for place in ranked if remarks[place].is_mistake]
    own = [place for place in mistakes if turns[place].side == side]
    return Summary(
        sum(turn.luck[side] for turn in turns),
        sum(turns[place].loss for place in own),
        sum(turns[place].loss for place in mistakes if not battle.same_team(turns[place].side, side)),
        tuple(sorted(own[:TURNING_POINTS])),
        next((place for place in ranked if turns[place].side == side and place not in own), None),
        sum(turn.loss for place, turn in enumerate(turns) if turn.side == side and place not in own),
    )


def points(share: float) -> str:
    """A share of a win, in hundredths.

    >>> points(-0.124), points(0.3), points(-0.001)
    ('−12', '+30', '0')
    """
    return signed(round(100 * share)) if round(100 * share) else "0"
