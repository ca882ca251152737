"""Where everything starts: the players' page, and the referee's with the secrets."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportlab.platypus import Flowable, Spacer

from game.model.battle import Battle, Initiative
from game.model.geometry import divide_up
from game.model.unit import Mode, Unit
from game.play.sandbox.annotations import Annotations
from game.printing.annotations import draw_annotations
from game.printing.board import BoardPlan, square_name, whole
from game.printing.document import Section
from game.printing.fonts import Font, shortened
from game.printing.map_pages import RULER, plan_artwork, terrain_key
from game.printing.pieces import Piece, Pieces
from game.printing.plotter import Artwork, Plotter
from game.printing.requests import Artist
from game.printing.secrets import secrets_of
from game.printing.style import WHITE, PrintStyle
from game.printing.symbols import draw_token
from game.printing.typesetting import Cell, Typesetter, beside, height_of
from game.rules import initiative
from game.text.conditions import conditions
from game.text.house_rules import house_titles, why_idle
from game.text.landmarks import drop_feature
from game.text.objectives import comebacks_text, objective_text
from game.text.words import category_name, listed, mode_name, plural

_COUNTER_COLUMNS = 4
_MOST_ROUNDS_TRACKED = 30
_MOST_POINTS_TRACKED = 20


def players_set_up(pieces: Pieces, artist: Artist, style: PrintStyle) -> Section:
    battle, setter = pieces.public, Typesetter(style, style.width, 9)
    words = [
        *([setter.text(battle.briefing, Font.ITALIC, fontSize=10.5, leading=13)] if battle.briefing else []),
        *_terms(battle, setter),
        *_announcements(pieces.truth, setter),
        *_placings(battle, pieces.fighters, pieces.seen, setter),
        *_bystanders(battle, pieces, setter),
        *_tracks(battle, setter),
    ]
    return Section("Set-up", _under_a_plan(words, battle, pieces.seen, pieces.annotations, artist, style))


def position_section(pieces: Pieces, artist: Artist, style: PrintStyle) -> Section:
    """A position to talk about, so there is nothing on winning."""
    battle, setter = pieces.public, Typesetter(style, style.width, 9)
    words = [
        setter.note(f"{battle.options.book} rules at {battle.board.scale} scale.{_house(battle)}"),
        *_placings(battle, pieces.fighters, pieces.seen, setter),
        *_bystanders(battle, pieces, setter),
        setter.heading("Terrain"),
        terrain_key(battle, artist, setter, 15),
    ]
    return Section("Position", _under_a_plan(words, battle, pieces.seen, pieces.annotations, artist, style))


def referee_set_up(pieces: Pieces, artist: Artist, style: PrintStyle) -> Section:
    battle, setter = pieces.truth, Typesetter(style, style.width, 9)
    secret = {piece.unit.id for piece in pieces.concealed}
    known = [Piece(tag, battle.units[unit.id]) for tag, unit in pieces.seen if unit.id not in secret]
    everyone = [*known, *pieces.concealed]
    secrets = list(secrets_of(pieces)) or ["Nothing is hidden, disguised or timed."]
    words = [
        setter.heading("Secrets", style.warning),
        *(setter.text(shortened(line, 2000)) for line in secrets),
        *_terms(battle, setter),
        *_placings(battle, [piece for piece in everyone if piece.unit.side], everyone, setter),
        *_bystanders(pieces.public, pieces, setter),
    ]
    content = _under_a_plan(words, battle, everyone, pieces.annotations, artist, style)
    return Section("Set-up and secrets", content, referee=True)


def _draw_pieces(battle: Battle, pieces: Sequence[Piece], plotter: Plotter, plan: BoardPlan) -> None:
    style, radius = plotter.style, max(4.2, 0.42 * plan.side)
    for patch in battle.patches:
        plotter.lines(plan.outline(patch.squares), style.warning, radius / 3)
        plotter.tag(plan.centre(patch.squares[0]), patch.trail.capitalize(), 1.2 * radius, style.warning)
    for drop in battle.scoring.drops:
        if drop.carrier is None:
            plotter.tag(plan.centre(drop.square), "!", 1.4 * radius, style.goal)
    for pickup in battle.pickups:
        plotter.tag(plan.centre(pickup.square), "+", 1.4 * radius, style.goal)
    for piece in sorted(pieces, key=lambda piece: piece.unit.side):
        unit, centre = piece.unit, plan.centre(piece.unit.square)
        if unit.aboard is None and unit.carried_by is None:
            if unit.concealed:
                plotter.circle(
                    centre, 1.55 * radius, WHITE, style.warning, radius / 4, (radius / 2, radius / 4)
                )
            heading = unit.heading if piece.has_heading else None
            draw_token(plotter, battle.colour(battle.side_of(unit)), centre, radius, piece.tag, heading)


def _under_a_plan(
    words: list[Flowable],
    battle: Battle,
    pieces: Sequence[Piece],
    annotations: Annotations,
    artist: Artist,
    style: PrintStyle,
) -> list[Flowable]:
    """The plan takes what the words leave of the page. If that is too little, they run on to another."""
    left = style.height - height_of(words, style.width) - 2 * RULER
    plan = whole(
        battle, style.width - RULER, left if left > 0.3 * style.height else 0.55 * style.height, artist
    )
    overlays = partial(_draw_pieces, battle, pieces), partial(draw_annotations, annotations)
    return [plan_artwork(style, plan, *overlays), *words]


def _terms(battle: Battle, setter: Typesetter) -> Iterator[Flowable]:
    options, method = battle.options, initiative.method(battle)
    order = {
        Initiative.NO_ORDER: "There is no initiative: the sides take turns.",
        Initiative.SPEED: "The fastest unit goes first.",
    }.get(method, "Each unit rolls its card's initiative once, and the highest goes first.")
    if options.explore:
        order = f"The sides take turns until someone attacks. From then on: {order[0].lower()}{order[1:]}"
    yield setter.heading("How to win")
    for number, side in battle.sides.items():
        allies = [each.name for each in battle.sides.values() if each.team == side.team and each is not side]
        team = f" It is on a team with {listed(allies)}." if allies else ""
        yield setter.led(f"{side.name}:", f"{objective_text(battle, number).rstrip('.')}.{team}")
    rules = f"{options.book} rules at {battle.board.scale} scale, for {plural(options.rounds, 'round')}."
    yield setter.led(rules, order + _house(battle))


def _announcements(battle: Battle, setter: Typesetter) -> Iterator[Flowable]:
    """Players have to know that there is a timetable, though not what is in it."""
    zones = "Each change of live zone is announced a round ahead." * any(
        z.rounds for z in battle.scoring.zones
    )
    if news := f"{zones} {comebacks_text(battle)}".strip():
        yield setter.led("From the referee's page:", f"{news} With no referee, everyone reads that page.")


def _house(battle: Battle) -> str:
    felt = [rule for rule in battle.options.house if not why_idle(battle, rule)]
    return f" House rules: {house_titles(frozenset(felt))}." if felt else ""


def _placings(
    battle: Battle, listed_pieces: Sequence[Piece], everyone: Sequence[Piece], setter: Typesetter
) -> Iterator[Flowable]:
    tags = {piece.unit.id: piece.tag for piece in everyone}
    rows: list[Sequence[Cell]] = [
        (
            _token(battle, piece, setter.style),
            shortened(piece.unit.name, 40),
            shortened(battle.sides[piece.unit.side].name, 30),
            square_name(piece.unit.square),
            _stance(battle, piece.unit, tags),
        )
        for piece in listed_pieces
    ]
    if rows:
        table = setter.table([("", "Unit", "Side", "Square", "Starts"), *rows], (4, 22, 20, 9, 45))
        yield from setter.titled("Units", table)


def _token(battle: Battle, piece: Piece, style: PrintStyle) -> Flowable:
    colour = battle.colour(piece.unit.side)
    return Artwork(style, 14, 11, lambda plotter: draw_token(plotter, colour, (7, 6), 4.8, piece.tag))


def _stance(battle: Battle, unit: Unit, tags: dict[int, str]) -> str:
    if not unit.fighting:
        return "Out of the battle"
    words = mode_name(battle, unit)
    if unit.aboard is not None:
        words += f" of {battle.host(unit).name} ({tags[unit.aboard]})"
    elif unit.mode is Mode.VEHICLE or unit.rolling:
        words += f", heading {unit.heading.name}"
    hurt = [f"{unit.hp} HP left"] if unit.hp < unit.sheet.max_hp else []
    states = [each.note.text for each in conditions(battle, unit) if each.symbol not in ("cover", "blast")]
    return " · ".join([words, *hurt, *states, *["The prize"] * battle.is_prize(unit)])


def _bystanders(battle: Battle, pieces: Pieces, setter: Typesetter) -> Iterator[Flowable]:
    narrow = Typesetter(setter.style, setter.style.column(_COUNTER_COLUMNS), 8.5)
    places = [
        *((tag, unit.name, _whereabouts(unit)) for tag, unit in pieces.neutrals),
        *(("+", each.card.name, f"at {square_name(each.square)}") for each in battle.pickups),
        *(
            (
                "!",
                drop_feature(battle).capitalize(),
                f"at {square_name(drop.square)}, from round {drop.lands}",
            )
            for drop in battle.scoring.drops
            if drop.carrier is None
        ),
    ]
    lines = [narrow.led(f"{tag} {shortened(name, 24)}", where, spaceAfter=0) for tag, name, where in places]
    if lines:
        yield setter.heading("Counters" + " and pick-ups (+)" * bool(battle.pickups))
    rows = divide_up(len(lines), _COUNTER_COLUMNS)
    for row in range(rows):
        places_in_row = range(row, rows * _COUNTER_COLUMNS, rows)
        yield beside(*((narrow.width, lines[at : at + 1]) for at in places_in_row))
    for patch in battle.patches:
        squares = " · ".join(map(square_name, patch.squares))
        yield setter.led(patch.trail.capitalize(), f"at {squares}, to the end of round {patch.until}.")


def _whereabouts(unit: Unit) -> str:
    facts = {
        f"at {square_name(unit.square)}": True,
        unit.heading.name: not unit.is_prop,
        category_name(unit.category): unit.driving,
        "wrecked": not unit.fighting,
    }
    return ", ".join(fact for fact, true in facts.items() if true)


def _tracks(battle: Battle, setter: Typesetter) -> Iterator[Flowable]:
    yield Spacer(1, 4)
    yield _track(setter, "Round", min(battle.options.rounds, _MOST_ROUNDS_TRACKED))
    for side in battle.sides.values() if battle.scoring.target else ():
        yield _track(setter, side.name, min(battle.scoring.target, _MOST_POINTS_TRACKED))


def _track(setter: Typesetter, name: str, count: int) -> Flowable:
    style, left = setter.style, 66
    step = min(19, (setter.width - left) / count)

    def paint(plotter: Plotter) -> None:
        plotter.text((0, 8), name, 9.5, Font.DISPLAY, style.accent, room=left - 4)
        for at in range(count):
            plotter.rect((left + at * step, 0, step - 2, 16), WHITE, style.ink, 0.6, 2)
            plotter.text(
                (left + (at + 0.5) * step - 1, 8), str(at + 1), 8, colour=style.muted, align="centre"
            )

    return Artwork(style, setter.width, 19, paint)
