"""The public surface, as one line for each thing that a program may rely on."""

import inspect
import json

import msgspec
import typer

import mazehall
from mazehall.cli.app import app
from mazehall.games import find_game
from mazehall.server.app import ROUTES
from mazehall.tables import messages
from mazehall.workshop.extension import WORKSHOPS

MATCH = "game players to_act result turns clock_ms deadline_ms legal view events"
MATCH += " play signal set_bots advance copy imagine record"
PUBLIC_ROUTES = (
    "/api/tables",
    "/api/tables/{code}/seats",
    "/api/tables/{code}/start",
    "/api/tables/{code}/record",
)
PUBLIC_ROUTES += (
    "/t/{code}",
    "/healthz",
    "/livez",
    "/metrics",
    "/api/packs/{game}",
    "/api/packs/{game}/template",
)
MESSAGES = {
    "Hello": "token",
    "Act": "id action",
    "Chat": "text",
    "Signal": "signal",
    "State": "seq view legal result paused",
    "Ack": "id seq",
    "Refusal": "id reason key values",
    "ChatLine": "seat text",
}


def callable_lines(name, thing):
    yield name
    if inspect.isfunction(thing):
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
            yield f"{name} argument {where} {parameter.name}"
            if parameter.default is not parameter.empty:
                yield f"{name} default {parameter.name}={parameter.default!r}"


def command_lines(name, command):
    yield f"command {name}"
    for parameter in command.params:
        for flag in parameter.opts:
            yield f"command {name} {flag if flag.startswith('-') else 'ARGUMENT'}"
        if parameter.envvar:
            yield f"environment {parameter.envvar}"
    for part, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(f"{name} {part}", subcommand)


def game_lines(game):
    match = mazehall.new(game, seed=1)
    rules = match.rules
    yield from (f"{game} players {count}" for count in rules.players)
    yield from (f"{game} view {key}" for key in match.view(0))
    yield from (
        f"{game} option {name}={json.dumps(value)}" for name, value in match.record()["options"].items()
    )
    for kind, shapes in (("action", rules.actions), ("signal", rules.signals)):
        for shape in shapes:
            yield f"{game} {kind} {shape.__struct_config__.tag}"
            yield from (
                f"{game} {kind} {shape.__struct_config__.tag} {key}" for key in shape.__struct_encode_fields__
            )


def second_edition_lines(game):
    match = mazehall.new(game, seed=1, options={"edition": 2})
    yield from (f"{game} edition 2 view {key}" for key in match.view(0))


def environment_line(game, options):
    env = mazehall.env(game, options=options)
    observation, actions = env.observation_space("player_0")["observation"], env.action_space("player_0")
    return f"environment {env.metadata['name']} {observation.shape} {actions.n}"


def is_public(path):
    return path in PUBLIC_ROUTES or path.startswith(("/api/workshops", "/api/print"))


def surface():
    lines = []
    for name in mazehall.__all__:
        lines += callable_lines(f"mazehall.{name}", getattr(mazehall, name))
    for name in MATCH.split():
        if hasattr(mazehall.Match, name):
            lines += callable_lines(f"Match.{name}", getattr(mazehall.Match, name))
    lines += callable_lines("Bot.choose", mazehall.Bot.choose)
    lines += [f"Result.{field.name}" for field in msgspec.structs.fields(mazehall.Result)]
    lines += command_lines("mazehall", typer.main.get_command(app))
    routes = [*ROUTES, *WORKSHOPS.routes]
    lines += [f"route {method} {r.path}" for r in routes if is_public(r.path) for method in r.methods]
    for name, keys in MESSAGES.items():
        shape = getattr(messages, name)
        lines += [
            f"message {shape.__struct_config__.tag} {key}"
            for key in keys.split()
            if key in shape.__struct_fields__
        ]
    for game in mazehall.games():
        lines += [*game_lines(game), environment_line(game, {})]
        if find_game(game).second_edition:
            lines += [*second_edition_lines(game), environment_line(game, {"edition": 2})]
    return sorted(set(lines))
