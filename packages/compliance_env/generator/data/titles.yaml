# Titles of the rules that an expert task adds to a company's own.
seniority: Senior staff
unit_limits: Rates
claim_limits: Limits per claim
budget: Monthly budget
prior_approval: Prior approval
banned_goods: Banned items
deadline: Claim deadline
tip: Tipping
split: Split purchases
duplicate: Repeated claims
total: Claims above the receipt
arithmetic: Altered receipts
description: False descriptions
exchange_rate: Exchange rates
head_count: Head count
