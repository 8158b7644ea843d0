"""The ASGI application."""

from auditgym.server import create_app
from procurement_env.plugin import PLUGIN
from procurement_env.server.submit import router

app = create_app(PLUGIN, router)
