"""The ASGI application."""

from auditgym.server import create_app
from compliance_env.plugin import PLUGIN

app = create_app(PLUGIN)
