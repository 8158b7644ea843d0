"""Work for the worker processes."""

import os
import sys
import time
from pathlib import Path

from auditgym.errors import InputError


def identify(domain):
    return {"pid": os.getpid(), "domain": id(domain), "openenv": "openenv" in sys.modules}


def chatter(domain):
    print("not a result", flush=True)
    return domain.name


def measure(domain, text):
    return len(text)


def die(domain):
    os._exit(1)


def refuse(domain):
    raise InputError("the document is empty")


def fail(domain):
    raise KeyError("a secret")


def hang(domain, marker):
    Path(marker).touch()
    time.sleep(100)
