"""A character on a lit stand, going through its three modes."""

from functools import partial

import pygame

from game.model.geometry import Heading
from game.model.sheet import Sheet
from game.model.unit import Mode
from game.ui.board.looks import colour_of, look_of, own_paint
from game.ui.common.backdrop import glow
from game.ui.kit import Canvas, Choice, Column, Host, Theme, Widget

_MODES = {Mode.HUMANOID: "Walk", Mode.SKATING: "Skate", Mode.VEHICLE: "Drive"}
_FACING = Heading.SE
_HOLD, _CHANGE = 4.8, 0.8  # seconds in each mode, and between two
_SPIN = 2.4  # the part of that in which it turns right round
_GROWTH = 0.09  # of the stand, for each Size


class CharacterPreview:
    """It poses, turns right round and transforms, until the player picks a mode."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self.mode = self._was = Mode.HUMANOID
        self._touring = True
        self._held = 0.0  # seconds
        self._changed = _CHANGE
        self._pad: tuple[object, pygame.Surface] | None = None

    def update(self, seconds: float) -> bool:
        """True if the mode has changed."""
        if self._app.settings.reduced_motion:
            self._changed = _CHANGE
        elif self._changed < _CHANGE:
            self._changed += seconds
        else:
            laps, self._held = divmod(self._held + seconds, _HOLD)
            if laps and self._touring:
                modes = list(_MODES)
                self._become(modes[(modes.index(self.mode) + 1) % len(modes)])
                return True
        return False

    def build(self, sheet: Sheet) -> Widget:
        preview = Canvas(partial(self._draw, sheet), grow=1)
        return Column([preview, Choice(_MODES, self.mode, self._pick, id="mode")], grow=1)

    def _pick(self, mode: Mode) -> None:
        self._touring = False
        self._become(mode)

    def _become(self, mode: Mode) -> None:
        self._was, self.mode, self._changed, self._held = self.mode, mode, 0, 0

    def _draw(self, sheet: Sheet, surface: pygame.Surface, rect: pygame.Rect) -> None:
        room = min(rect.width / 1.25, rect.height / 1.5)
        square = max(8, round(room * (1 - _GROWTH * (5 - min(sheet.size, 5)))))
        feet = rect.centerx, round(rect.centery + 0.42 * room)
        pad = self._stand(round(room), sheet.glow)
        surface.blit(pad, pad.get_rect(center=feet))
        turned = int(len(Heading) * max(0, self._held - _HOLD + _SPIN) / _SPIN)
        if self._changed < _CHANGE:
            clip, progress = f"{self._was}-{self.mode}", self._changed / _CHANGE
            look = look_of(sheet, clip)
        else:
            clip = f"{self.mode}.turn" if turned else f"figure.{self.mode}"
            progress, look = 0, look_of(sheet, self.mode)
        frame = self._app.sprites.frame(look, clip, _FACING + turned, progress, own_paint(sheet), square)
        surface.blit(frame.image, pygame.Vector2(feet) - frame.anchor)

    def _stand(self, room: int, shade: str) -> pygame.Surface:
        if self._pad is None or self._pad[0] != (room, shade):
            colour, side = colour_of(shade) if shade else Theme.MOVE, max(8, 2 * room)
            pad = glow((side, side), colour, 0.5).copy()
            pygame.draw.aacircle(pad, colour, pad.get_rect().center, 0.36 * side, max(1, side // 160))
            self._pad = (room, shade), pygame.transform.smoothscale(pad, (side * 3 // 4, side * 3 // 8))
        return self._pad[1]
