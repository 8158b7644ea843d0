# The `examples` split: one small, clean-printed sale, worked three ways.
# Each entry gives a layout, the buyer, and the step at which the biller slips, if any.
supplier: [Sahyadri Computers Pvt Ltd, "Unit 12, Trade Centre", Pune - 411001, "27", 27AABCS4821K1Z9]
buyers:
  local: [Orchid Engineering LLP, "Plot 8, Industrial Estate", Nashik - 422007, "27", 27AACFO7310D1ZN]
  distant: [Kaveri Solutions Pvt Ltd, "No. 41, Ring Road", Bengaluru - 560022, "29", 29AADCK2954M1Z1]
day: 2026-03-14
items:
  - [Laptop 14 inch 16 GB, "84713010", Nos, 2, 42000]
  - [Wireless Keyboard, "84716040", Pcs, 5, 1200]
  - [Dual Band Router, "85176290", Pcs, 4, 2500]
tasks:
  easy: {number: SC/25-26/101, layout: letterhead, buyer: local}
  medium: {number: SC/25-26/102, layout: ledger_flat, buyer: distant}
  hard: {number: SC/25-26/103, layout: erp_plant, buyer: distant, slip: total_mismatch}
