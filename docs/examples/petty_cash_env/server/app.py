from auditgym.server import create_app
from petty_cash_env.plugin import PLUGIN

app = create_app(PLUGIN)
