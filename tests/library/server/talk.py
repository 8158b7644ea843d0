"""Speaking to a server frame by frame."""

import json

from websockets.sync.client import connect

ASK = {"action_type": "ask_limit"}


def open_socket(server):
    return connect(server.ws_url, proxy=None, ping_interval=None, max_size=None)


def send(socket, text):
    socket.send(text)
    return json.loads(socket.recv(60))


def say(socket, kind, data=None):
    return send(socket, json.dumps({"type": kind, "data": data}))


def right_answer(domain, index):
    return domain.oracle(domain.case(domain.key("easy", "train", index)))[-1]
