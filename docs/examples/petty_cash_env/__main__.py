from petty_cash_env.plugin import PLUGIN

raise SystemExit(PLUGIN.main())
