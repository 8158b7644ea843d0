"""Run the real `openenv push PACKAGE` against a Hub that only keeps the upload: `stand_in_hub.py PACKAGE FOLDER`."""

import shutil
import sys
from importlib import import_module

from openenv.cli.__main__ import app

package, kept = sys.argv[1:]


class Hub:
    def create_repo(self, **_):
        pass

    def upload_folder(self, folder_path, **_):
        shutil.copytree(folder_path, kept)


push = import_module("openenv.cli.commands.push")
push.HfApi, push.whoami, push.login = Hub, lambda: {"name": "someone"}, None
app(["push", package])
