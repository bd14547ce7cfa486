"""Seat the bot of write_a_bot.py at a live table of the classic Labyrinth.

python examples/join_a_table.py http://127.0.0.1:8000          # opens a table against a built-in bot
python examples/join_a_table.py http://127.0.0.1:8000 CODE     # joins a table that someone has opened
"""

import argparse
import json
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.sync.client import connect
from write_a_bot import Greedy


def post(url, body, token=None):
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as reply:
        return json.load(reply)


def play(socket, bot):
    view, state, unanswered = {}, None, False
    for frame in socket:
        message = json.loads(frame)
        if message["type"] == "state":
            # After the first, a view holds only the keys that changed.
            state, view = message, view | (message["view"] or {})
            if state["result"]:
                return state["result"]
        elif message["type"] in ("ack", "refused"):
            unanswered = False
        if state and state["legal"] and not unanswered:
            action = bot.choose(view, state["legal"])
            socket.send(json.dumps({"type": "act", "id": uuid4().hex, "action": action}))
            unanswered = True
    raise SystemExit("The table closed before the game was over.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server")
    parser.add_argument("code", nargs="?")
    arguments = parser.parse_args()
    server = arguments.server.rstrip("/")
    opened = None if arguments.code else post(f"{server}/api/tables", {"game": "labyrinth", "players": 2})
    code = arguments.code or opened["code"]
    table = f"{server}/api/tables/{code}"
    seat = post(f"{table}/seats", {"name": "Greedy"})
    print(f"In seat {seat['seat']}. Watch at {server}/t/{code}", flush=True)
    with connect(table.replace("http", "ws", 1) + "/socket") as socket:
        socket.send(json.dumps({"type": "hello", "token": seat["token"]}))
        if opened:
            post(f"{table}/start", {}, opened["host_token"])
        result = play(socket, Greedy())
    print("Greedy won." if seat["seat"] in result["winners"] else "Greedy lost.")


if __name__ == "__main__":
    main()
