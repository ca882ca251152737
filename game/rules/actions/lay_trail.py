"""Leave oil, smoke or fire with a card, on the last squares of this turn's route."""

from game.model.battle import Battle, Patch
from game.model.events import Giveaway, TrailLaid
from game.rules.actions.card_order import CardOrder
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal

TRAIL_LENGTH = 6


class LayTrail(CardOrder, frozen=True):
    id = "lay-trail"
    effect = "trail"

    def plan(self, battle: Battle) -> Plan:
        self.ready(battle)
        behind = (at for at in battle.turn.track[-TRAIL_LENGTH:] if not battle.board.terrain(at).barred)
        if not (squares := tuple(dict.fromkeys(behind))):
            raise RefusedError("trails.move_first")
        return Plan(area=squares)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        reveal(run, run.actor.id, Giveaway.ACTED)
        trail = self.use(run).trail
        assert trail is not None
        run.emit(TrailLaid(Patch(trail, plan.area, run.battle.round + 1)))
