"""Writes the page's message types from the server's structs. With --check, fails if they have drifted."""

import json
import sys
from pathlib import Path

import msgspec.inspect as shapes

from mazehall.server import replies
from mazehall.tables import messages

TARGET = Path(__file__).parent.parent / "web/src/connection/messages.ts"
PLAIN = {
    shapes.AnyType: "unknown",
    shapes.BoolType: "boolean",
    shapes.FloatType: "number",
    shapes.IntType: "number",
    shapes.NoneType: "null",
    shapes.StrType: "string",
}
interfaces = {}


def typescript(shape):
    match shape:
        case shapes.StructType():
            name = shape.cls.__name__
            if name not in interfaces:
                lines = [f'type: "{shape.tag}";'] if shape.tag else []
                for field in shape.fields:
                    optional = "" if field.required else "?"
                    lines.append(f"{field.encode_name}{optional}: {typescript(field.type)};")
                interfaces[name] = "".join(f"  {line}\n" for line in lines)
            return name
        case shapes.UnionType():
            return " | ".join(map(typescript, shape.types))
        case shapes.LiteralType():
            return " | ".join(map(json.dumps, shape.values))
        case shapes.ListType():
            return f"Array<{typescript(shape.item_type)}>"
        case shapes.DictType():
            return f"Record<string, {typescript(shape.value_type)}>"
    return PLAIN[type(shape)]


def source():
    unions = {
        name: typescript(shapes.type_info(getattr(messages, name))) for name in ("Incoming", "Outgoing")
    }
    for reply in (replies.Replay, replies.Site):
        typescript(shapes.type_info(reply))
    parts = ["// Written by scripts/message_types.py from the server's structs. Do not edit.\n"]
    parts += [f"export interface {name} {{\n{body}}}\n" for name, body in interfaces.items()]
    parts += [f"export type {name} = {union};\n" for name, union in unions.items()]
    return "\n".join(parts)


if "--check" not in sys.argv:
    TARGET.write_text(source(), encoding="utf-8")
elif TARGET.read_text(encoding="utf-8") != source():
    sys.exit(f"{TARGET.name} is out of date: run scripts/message_types.py.")
