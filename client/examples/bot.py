"""Plays one match of tic-tac-toe against the server's own bot.

Install requirements.txt, then run: python bot.py 127.0.0.1:7878
"""

import argparse
import itertools
import json
import sys
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]

# The centre, then the corners, then the edges.
FAVOURITES = [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2), (0, 1), (1, 0), (1, 2), (2, 1)]


def choose(view: Json) -> Json:
    """The strategy: put your own here."""
    row, col = next((r, c) for r, c in FAVOURITES if view["board"][r][c] == ".")
    return {"row": row, "col": col}


class RefusedError(Exception):
    """The server said no."""


class Client:
    """Pairs replies with requests, and keeps the newest state of the room."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.ids = itertools.count(1)
        self.room: Json = {}

    def receive(self) -> Json:
        """Waits for the next message."""
        message: Json = json.loads(self.socket.recv())
        if message["type"] == "room":
            self.room = message
        elif message["type"] == "left":
            raise RefusedError(message["reason"])
        return message

    def request(self, kind: str, **fields: object) -> Json:
        """Waits for a request's reply. By then `room` shows its effect."""
        request_id = next(self.ids)
        self.socket.send(json.dumps({"type": kind, "id": request_id, **fields}))
        while (reply := self.receive()).get("id") != request_id:
            pass
        if reply["type"] == "error":
            raise RefusedError(reply["message"])
        return reply


def play(client: Client) -> None:
    """Plays the match, and prints how it ended."""
    player = client.request("hello", protocol=1, name="Monty")["player"]
    entered = client.request("create", game="tic-tac-toe")
    print(f"Playing in room {entered['room']}.")
    client.request("add_seat", bot="easy")

    while (room := client.room)["outcome"] is None:
        mine = [t for t in room["to_move"] if room["seats"][t["seat"]]["player"] == player]
        if mine:
            client.request("play", turn=mine[0]["turn"], action=choose(room["view"]))
        else:
            client.receive()

    print(*room["view"]["board"], sep="\n")
    for seat, place in enumerate(room["outcome"]["places"]):
        print(f"Place {place}: {room['seats'][seat]['name']}")


def main() -> None:
    """Connects to the server named on the command line, and plays."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="the server's HOST:PORT")
    address = parser.parse_args().address
    try:
        # A proxy named in the environment could not reach a server on your own network.
        with connect(f"ws://{address}/ws", proxy=None) as socket:
            play(Client(socket))
    except (OSError, RefusedError, WebSocketException) as error:
        sys.exit(f"Cannot play at {address}: {error}")


if __name__ == "__main__":
    main()
