"""Data and rewards for trainers. Nothing here imports torch or a trainer."""

from auditgym.training.factory import environment_factories, environment_factory
from auditgym.training.mix import Mix
from auditgym.training.reward import reward_function
from auditgym.training.rows import demonstrations, prompt_rows

__all__ = ["Mix", "demonstrations", "environment_factories", "environment_factory", "prompt_rows", "reward_function"]
