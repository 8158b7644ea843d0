"""The baseline: a stock OpenEnv server round an environment that only returns a ready-made observation."""

import json
import os
from pathlib import Path

from openenv.core.env_server import Action, Environment, Observation, State, create_app
from pydantic import ConfigDict

TEXTS = json.loads(Path(os.environ["STOCK_TEXTS"]).read_text())


class AnyAction(Action):
    model_config = ConfigDict(extra="allow")


class TextObservation(Observation):
    text: str


class Idle(Environment):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def reset(self, task_id=None):
        self.text = TEXTS[task_id]
        return TextObservation(text=self.text)

    def step(self, action):
        return TextObservation(text=self.text, reward=0.0)

    @property
    def state(self):
        return State()


app = create_app(Idle, AnyAction, TextObservation, max_concurrent_envs=8192)
