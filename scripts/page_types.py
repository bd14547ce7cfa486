"""Writes the page's types and shared facts from Python's. With --check, fails if a file is out of date."""

import json
import sys
from pathlib import Path

import msgspec
import msgspec.inspect as shapes

from mazehall.drawing import theme
from mazehall.engine import LEVELS, Event
from mazehall.games import GAME_IDS, find_game
from mazehall.server import replies
from mazehall.tables import messages
from mazehall.tables.codes import LOCAL_GROUP
from mazehall.tables.evening import Evening
from mazehall.tables.glance import Glance
from mazehall.tables.limits import TURN_SECONDS
from mazehall.tables.replays import Replay

WEB = Path(__file__).parent.parent / "web/src"
HEADER = "/* Written by scripts/page_types.py from the Python package. Do not edit. */\n"
PLAIN = {
    shapes.AnyType: "unknown",
    shapes.BoolType: "boolean",
    shapes.FloatType: "number",
    shapes.IntType: "number",
    shapes.NoneType: "null",
    shapes.StrType: "string",
}


class Module:
    """A TypeScript file, with an interface for each struct that its exports lead to."""

    def __init__(self):
        self.classes, self.interfaces, self.exports = {}, {}, []

    def export_type(self, name, *members):
        written = [self.written(shapes.type_info(member)) for member in members]
        if written != [name]:
            self.exports.append(f"export type {name} = {' | '.join(written) or 'never'};\n")

    def export_facts(self, facts):
        for name, value in facts.items():
            written = json.dumps(msgspec.to_builtins(value), ensure_ascii=False)
            self.exports.append(f"export const {name} = {written} as const;\n")

    def written(self, shape):
        match shape:
            case shapes.StructType():
                return self.interface(shape)
            case shapes.UnionType():
                return " | ".join(map(self.written, shape.types))
            case shapes.LiteralType():
                return " | ".join(map(json.dumps, shape.values))
            case shapes.TupleType():
                return f"[{', '.join(map(self.written, shape.item_types))}]"
            case shapes.CollectionType():
                return f"Array<{self.written(shape.item_type)}>"
            case shapes.DictType(key_type=shapes.LiteralType() as keys):
                return f"Record<{self.written(keys)}, {self.written(shape.value_type)}>"
            case shapes.DictType():
                return f"Record<string, {self.written(shape.value_type)}>"
        return PLAIN[type(shape)]

    def interface(self, shape):
        name = shape.cls.__name__
        if self.classes.setdefault(name, shape.cls) is not shape.cls:
            sys.exit(f"{shape.cls} and {self.classes[name]} would have the same name on the page.")
        if name not in self.interfaces:
            self.interfaces[name] = ""
            lines = [f"{self.key(shape, field)}: {self.written(field.type)};" for field in shape.fields]
            if issubclass(shape.cls, Event):
                lines = [f'key: "{shape.tag}";', f"values: {{ {' '.join(lines)} }};"]
            elif shape.tag:
                lines.insert(0, f'{shape.tag_field}: "{shape.tag}";')
            self.interfaces[name] = "".join(f"  {line}\n" for line in lines)
        return name

    def key(self, shape, field):
        # A default of UNSET shows as a field that is not required and has no default.
        is_unset = field.default is field.default_factory is msgspec.NODEFAULT
        may_lack = not field.required and (is_unset or shape.cls.__struct_config__.omit_defaults)
        return field.encode_name + "?" * may_lack

    def source(self):
        interfaces = [f"export interface {name} {{\n{body}}}\n" for name, body in self.interfaces.items()]
        return "\n".join([HEADER, *interfaces, *self.exports])


def message_module():
    module = Module()
    for name in ("Incoming", "Outgoing"):
        module.export_type(name, getattr(messages, name))
    for reply in (Replay, replies.Site, Evening, Glance):
        module.export_type(reply.__name__, reply)
    module.export_facts({"LEVELS": LEVELS, "LOCAL_GROUP": LOCAL_GROUP})
    return module


def theme_module():
    module = Module()
    module.export_facts({"SHAPES": theme.SHAPES, "SEAT_COLOURS": theme.SEAT_COLOURS})
    module.export_facts({"TURN_SECONDS": TURN_SECONDS})
    return module


def game_module(game):
    module, rules = Module(), game.rules
    module.export_type("View", rules.view_type)
    module.export_type("Act", *rules.actions)
    module.export_type("Signal", *rules.signals)
    module.export_type("GameEvent", *rules.events)
    for shape in game.page.types:
        module.export_type(shape.__name__, shape)
    module.export_facts(game.page.facts())
    return module


def game_styles(game):
    shared = "".join(f":root {{ --{name}: {colour}; }}\n" for name, colour in game.page.colours.items())
    return f'{HEADER}[data-game="{game.id}"] {{ --accent: {game.colour}; }}\n{shared}'


def files():
    yield "connection/messages.ts", message_module().source()
    yield "kit/generated.ts", theme_module().source()
    for game in map(find_game, GAME_IDS):
        yield f"games/{game.id}/generated.ts", game_module(game).source()
        yield f"games/{game.id}/generated.css", game_styles(game)


for name, source in files():
    path = WEB / name
    if "--check" not in sys.argv:
        path.write_text(source, encoding="utf-8")
    elif not path.exists() or path.read_text(encoding="utf-8") != source:
        sys.exit(f"{name} is out of date: run scripts/page_types.py.")
