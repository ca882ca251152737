"""The list of actions. Each module holds one command: its candidates, its plan and its resolution."""

from game.rules.actions.attack import Attack
from game.rules.actions.board import BoardRide
from game.rules.actions.boost import Boost
from game.rules.actions.brace import Brace
from game.rules.actions.brake import Brake
from game.rules.actions.break_out import BreakOut
from game.rules.actions.carve_again import CarveAgain
from game.rules.actions.charge import Charge
from game.rules.actions.choose import Choose
from game.rules.actions.command import Command
from game.rules.actions.coup_de_grace import CoupDeGrace
from game.rules.actions.drive import Drive
from game.rules.actions.end_turn import EndTurn
from game.rules.actions.get_out import GetOut
from game.rules.actions.grab import Grab
from game.rules.actions.hack import Hack
from game.rules.actions.hide import Hide
from game.rules.actions.jam import Jam
from game.rules.actions.jump import Jump
from game.rules.actions.lay_trail import LayTrail
from game.rules.actions.let_go import LetGo
from game.rules.actions.lift import Lift
from game.rules.actions.pass_core import PassCore
from game.rules.actions.pounce import Pounce
from game.rules.actions.pull_stunt import PullStunt
from game.rules.actions.push import Push
from game.rules.actions.quick_change import QuickChange
from game.rules.actions.rally import Rally
from game.rules.actions.ram import Ram
from game.rules.actions.regain_control import RegainControl
from game.rules.actions.repair import Repair
from game.rules.actions.revive import Revive
from game.rules.actions.scan import Scan
from game.rules.actions.search import Search
from game.rules.actions.set_down import SetDown
from game.rules.actions.shield import Shield
from game.rules.actions.skate import Skate
from game.rules.actions.spur import Spur
from game.rules.actions.take_core import TakeCore
from game.rules.actions.take_wheel import TakeWheel
from game.rules.actions.throttle import Throttle
from game.rules.actions.throw import Throw
from game.rules.actions.transform import Transform
from game.rules.actions.transponder import Transponder
from game.rules.actions.walk import Walk
from game.rules.actions.watch_lane import WatchLane

ACTIONS: tuple[type[Command], ...] = (
    Walk,
    Skate,
    Brake,
    Ram,
    Throttle,
    Drive,
    RegainControl,
    Transform,
    Attack,
    CoupDeGrace,
    Charge,
    Shield,
    Repair,
    Rally,
    Brace,
    Grab,
    BreakOut,
    LetGo,
    Lift,
    SetDown,
    Throw,
    Push,
    PullStunt,
    BoardRide,
    TakeWheel,
    GetOut,
    Spur,
    Scan,
    Transponder,
    Hide,
    Search,
    Jam,
    Hack,
    TakeCore,
    PassCore,
    QuickChange,
    Boost,
    CarveAgain,
    Jump,
    Pounce,
    LayTrail,
    WatchLane,
    Revive,
    Choose,
    EndTurn,
)

__all__ = [
    "ACTIONS",
    "Attack",
    "BoardRide",
    "Boost",
    "Brace",
    "Brake",
    "BreakOut",
    "CarveAgain",
    "Charge",
    "Choose",
    "Command",
    "CoupDeGrace",
    "Drive",
    "EndTurn",
    "GetOut",
    "Grab",
    "Hack",
    "Hide",
    "Jam",
    "Jump",
    "LayTrail",
    "LetGo",
    "Lift",
    "PassCore",
    "Pounce",
    "PullStunt",
    "Push",
    "QuickChange",
    "Rally",
    "Ram",
    "RegainControl",
    "Repair",
    "Revive",
    "Scan",
    "Search",
    "SetDown",
    "Shield",
    "Skate",
    "Spur",
    "TakeCore",
    "TakeWheel",
    "Throttle",
    "Throw",
    "Transform",
    "Transponder",
    "Walk",
    "WatchLane",
]
