"""A fourth environment, as small as one can be: add up the vouchers that a petty-cash box may pay."""
