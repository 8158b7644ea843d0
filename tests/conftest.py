import os

import pytest
from hypothesis import settings

from petty_cash_env.plugin import PLUGIN

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A developer's own rulebook, endpoint or key must not reach the tests or the commands that they start.
SETTINGS = (
    "AUDITGYM_",
    "COMPLIANCE_",
    "PROCUREMENT_",
    "GST_",
    "OPENAI_",
    "API_BASE_URL",
    "MODEL_NAME",
    "HF_TOKEN",
    "ENV_BASE_URL",
)
for name in list(os.environ):
    if name.startswith(SETTINGS) or name in ("LOCAL_IMAGE_NAME", "PORT"):
        del os.environ[name]


@pytest.fixture
def toy():
    return PLUGIN.load()
