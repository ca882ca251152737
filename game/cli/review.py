"""`sparkgrid review`: each turn's chances, luck and loss, and the turning points."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.cli.arguments import Subparsers
from game.cli.output import add_json_argument, print_json, table
from game.learn.review.review import TurnReview, review
from game.learn.review.summary import points, summary
from game.learn.review.wording import chance_text, compared, orders_text
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.replays import read_replay
from game.text.namesakes import told_apart

_PLACES = 4


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("review", help="split a battle's swings into luck and decisions")
    parser.add_argument("file", metavar="FILE", type=Path, help="a replay or a save")
    add_json_argument(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    match = read_replay(args.file)
    with fewer_collections():
        turns = list(review(match))
    if args.json:
        print_json({"turns": [_as_json(match, turn) for turn in turns]})
    elif not turns:
        print(f"{args.file}: no turn has been played yet, so there is nothing to review.")
    else:
        sides = match.opening.sides.values()
        heading = ("Round", "Unit", "Side", *(side.name for side in sides), "Luck", "Loss")
        print(table([heading, *(_row(match, turn) for turn in turns)]))
        for side in sides:
            print("", *_verdict(match, turns, side.number), sep="\n")
    return 0


def _as_json(match: Match, turn: TurnReview) -> dict[str, object]:
    battle = match.position(turn.span.start)
    return {
        "round": battle.round,
        "unit": battle.actor.name,
        "side": turn.side,
        "chance": {side: round(chance, _PLACES) for side, chance in turn.before.items()},
        "luck": round(turn.luck[turn.side], _PLACES) or 0.0,  # never -0.0
        "loss": round(turn.loss, _PLACES),
    }


def _row(match: Match, turn: TurnReview) -> tuple[object, ...]:
    battle = told_apart(match.position(turn.span.start))
    loss = round(100 * turn.loss) if turn.remark and turn.remark.is_mistake else ""
    chances = map(chance_text, turn.before.values())
    return battle.round, battle.actor.name, turn.side, *chances, points(turn.luck[turn.side]), loss


def _verdict(match: Match, turns: Sequence[TurnReview], side: int) -> Iterator[str]:
    found = summary(match.opening, turns, side)
    yield found.sentence(match.opening.sides[side].name)
    for place in found.highlights:
        remark = turns[place].remark
        assert remark is not None
        battle = told_apart(match.position(remark.entry))
        kind = "Turning point" if remark.is_mistake else "Best move"
        yield f"  {kind}: round {battle.round}, {battle.actor.name}"
        options = compared(remark)
        yield table([(each.label, chance_text(each.chance), orders_text(each.orders)) for each in options], 4)
        yield f"    {remark.reason.text} (Rule: {remark.reason.rule})"
