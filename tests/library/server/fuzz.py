"""Seeded damage to sound messages: to their structure, their text and their bytes."""

import json

ODD_NUMBERS = [0, -1, 1, -0.0, 0.1, 1e-320, 1e308, -1e308, 2**63, 10**400, float("nan"), float("inf")]
ODD_TEXTS = [
    *(
        "",
        " ",
        "\n",
        "\x00",
        "\ud83d",
        "\u202e",
        "İß",
        "²³",
        "١٢٣",
        "१२३",
        "₹",
        "-",
        ".",
        ",",
        "%",
        "(",
        "\\",
        "{0}",
        "%s",
    ),
    *("NaN", "sNaN", "Infinity", "1e999999999", "1e-999999999", "0x10", "1_000", "1/0", "none", "31/02/2026"),
    *("0000-00-00", "9999-12-31", "<script>", "9" * 5000, "1," * 9000, "a " * 9000, "(" * 19_000, "x" * 20_001),
]
ODD_VALUES = [None, True, False, [], {}, [[]], [None], {"": None}, *ODD_NUMBERS, *ODD_TEXTS]


def mutated(value, dice):
    """The value with one change somewhere inside it."""
    if isinstance(value, dict) and value and dice.random() < 0.95:
        name, other = dice.choices(list(value), k=2)
        rest = {key: each for key, each in value.items() if key != name}
        changes = [{name: mutated(value[name], dice)}, {}, {name: value[other]}, {dice.choice(ODD_TEXTS): value[name]}]
        return rest | dice.choices(changes, (14, 2, 2, 1))[0]
    if isinstance(value, list) and value and dice.random() < 0.9:
        place = dice.randrange(len(value))
        changes = [[mutated(value[place], dice)], [], [value[place]] * dice.choice((2, 50, 1001))]
        return value[:place] + dice.choices(changes, (8, 1, 1))[0] + value[place + 1 :]
    if isinstance(value, str) and dice.random() < 0.5:
        return spliced(value, dice.choice(ODD_TEXTS), dice)
    return dice.choice(ODD_VALUES)


def spliced(text, insert, dice):
    start = dice.randint(0, len(text))
    return text[:start] + insert + text[start + dice.choice((0, 0, 1, 5, len(text))) :]


def message(key, action, dice):
    """An HTTP path and body, and a WebSocket frame, that carry the same damage. Most reach the grader."""
    for _ in range(dice.choice((1, 1, 2, 4))):
        action = mutated(action, dice)
    path, body, frame = "/step", {"action": action}, {"type": "step", "data": action}
    match dice.choices(("action", "reset", "envelope", "bytes"), (85, 3, 6, 6))[0]:
        case "reset":
            body = mutated(key._asdict() | {"episode_id": "mine"}, dice)
            path, frame = "/reset", {"type": "reset", "data": body}
        case "envelope":
            path, body, frame = "/grader", mutated(key._asdict() | {"actions": [action]}, dice), mutated(frame, dice)
        case "bytes":
            noise = dice.randbytes(dice.randint(0, 4))
            return path, *(spliced(encoded(each), noise, dice) for each in (body, frame))
    return path, encoded(body), encoded(frame).decode()


def encoded(value):
    """Cut to just past the message limit, which is as far as a socket is promised to survive."""
    return json.dumps(value).encode()[: 2**20 + 1]
