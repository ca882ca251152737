"""Makes the README's pictures from real play: `python -m tests.pictures`."""

import os
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image

from game import ai
from game.content.scenario import find_map, load_scenario
from game.model.unit import Mode
from game.play.match import HUMAN, Match
from game.rules.combat.threat import firing_positions
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.menus.title import TitleScreen
from tests.ui.battle.seat import Seat

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
WINDOW, FILM = (1600, 900), (800, 450)
FILM_RATE, FILM_SECONDS = 12, 13


def grab(seat, size=WINDOW):
    seat.app.draw()
    picture = pygame.transform.smoothscale(seat.app.surface, size)
    return Image.frombytes("RGB", size, pygame.image.tobytes(picture, "RGB"))


def save(seat, name):
    seat.wait(0.3)
    grab(seat).save(FOLDER / f"{name}.jpg", quality=86, optimize=True)


def underway(name, seed, ready):
    """A battle that veterans have played until it is side 1's fresh turn and `ready` likes the position."""
    scenario = load_scenario(find_map(name))
    match = Match.begin(scenario.battle, {1: HUMAN, 2: "veteran"}, scenario.path, seed)
    while not (
        (battle := match.battle).actor.side == 1
        and not battle.turn.moves + battle.turn.actions
        and ready(battle)
    ):
        match.order(ai.computer("veteran", seed).choose(match.view(battle.actor.side)))
    return Seat(BattleScreen(match), WINDOW).settle()


def far_from_the_enemy(battle):
    unit = battle.actor
    nearest = min(unit.square.distance(enemy.square) for enemy in battle.enemies(unit))
    return unit.mode is Mode.HUMANOID and unit.sheet.size == 3 and nearest in (5, 6, 7)


def skirmish():
    with underway("foundry-junction", 5, far_from_the_enemy) as seat:
        builder = seat.table.orders.builder
        seat.move_to(seat.table.view.camera.rect(builder.candidates()[0].square).center)
        save(seat, "skirmish")


def open_road(battle):
    return battle.round > 1 and battle.actor.category > 1 and len(firing_positions(battle, battle.actor)) > 24


def chase():
    with underway("mesa-run", 1, open_road) as seat:
        moves = seat.table.orders.builder.moves
        turning = [route for route in moves.routes[moves.category] if route.turn_after and not route.crash]
        seat.move_to(seat.table.view.camera.rect(turning[len(turning) // 2].end).center)
        save(seat, "chase")


def menus():
    for name, clicks in {"academy": ["Academy"], "workshop": ["Workshop", "New character"]}.items():
        with Seat(TitleScreen(), WINDOW) as seat:
            for click in clicks:
                seat.click(click)
            seat.post(pygame.WINDOWLEAVE)
            seat.wait(4)
            save(seat, name)


def film():
    """Side 1 follows the Hint button, and the computer answers."""
    frames = []
    with underway("foundry-junction", 3, lambda battle: battle.round > 1) as seat:
        seat.app.change_settings(animation_speed="normal", reduced_motion=False)
        shown_for = 0
        while len(frames) < FILM_RATE * FILM_SECONDS:
            if (builder := seat.table.orders.builder) and not builder.locked:
                seat.press("h")
                while not builder.locked:
                    seat.app.step(0)
            elif builder and (shown_for := shown_for + 1) > FILM_RATE * (
                0.9 if builder.locked.risky else 0.4
            ):
                shown_for = 0
                seat.press("return")
            seat.app.step(1 / FILM_RATE)
            frames.append(grab(seat, FILM))
    palette = frames[len(frames) // 2].quantize(200, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=1000 // FILM_RATE, loop=0)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for make in (skirmish, chase, menus, film):
        with tempfile.TemporaryDirectory() as home:
            os.environ["SPARKGRID_HOME"] = home
            make()
