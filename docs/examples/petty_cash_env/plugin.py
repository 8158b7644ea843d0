from auditgym.plugin import Plugin

PLUGIN = Plugin(name="petty_cash_env", summary="Add up the vouchers that a petty-cash box may pay.", port=8004)
