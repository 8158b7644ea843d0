# The default buyer's playbook. Copy it, or write a file with only what differs: see docs/playbooks.md.
# A redline is accepted from `fallback` (the threshold, unless given) to `preferred`; beyond that it over-reaches.
format: 1
rules:
  RULE_01: {severity: critical, direction: at_least, threshold: 2, preferred: 5}  # times the annual value
  RULE_02: {severity: high, direction: at_least, threshold: 60, preferred: 120}  # days to pay
  RULE_03: {severity: high, direction: at_least, threshold: 90, preferred: 180}  # days' notice of non-renewal
  RULE_04: {severity: high, allowed: [India, United States]}
  RULE_05: {severity: critical}
  RULE_06: {severity: critical}
  RULE_07: {severity: medium, direction: at_least, threshold: 30, preferred: 120}  # days' notice to terminate
  RULE_08: {severity: critical}
  RULE_09: {severity: critical}
  RULE_10: {severity: high, direction: at_least, threshold: 99.5, preferred: 99.99}  # percent uptime
  RULE_11: {severity: medium, direction: at_least, threshold: 12, preferred: 36}  # months of warranty
  RULE_12: {severity: low}
  RULE_13: {severity: high}
  RULE_14: {severity: medium}
  RULE_15: {severity: critical}
  RULE_16: {severity: critical}
  RULE_17: {severity: high}
  RULE_18: {severity: critical}
  RULE_19: {severity: high}
  RULE_20: {severity: medium}
  RULE_21: {severity: medium, direction: at_least, threshold: 36, preferred: 84}  # months of confidentiality
  RULE_22: {severity: low}
  RULE_23: {severity: medium}
  RULE_24: {severity: low}
  RULE_25: {severity: medium}
  RULE_26: {severity: medium, direction: at_least, threshold: 1000000, preferred: 5000000}  # US dollars of cover
  RULE_27: {severity: low}
  RULE_28: {severity: medium}
  RULE_29: {severity: low}
  RULE_30: {severity: low}
