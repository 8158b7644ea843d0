# What the agent is told. Every convention that a grade depends on is here.
steps: &steps >-
  Send the values of `required_fields` with set_fields, then submit. Only the last value of each field is graded,
  when the episode ends; rewards before then say nothing about being right. Amounts are in rupees. Numeric dates on
  the invoice put the day first. The text may hold OCR slips (O for 0, l for 1, S for 5, B for 8 and the reverse, amounts
  split or run together): report what was meant, and never count a slip as a discrepancy. A GSTIN is 2 digits of state
  code, 5 letters, 4 digits, a letter, a digit, Z and a check character. taxable_value is the invoice's whole value before
  tax, after discounts and with freight.
regime: &regime >-
  correct_tax_type is the tax that the law requires, whatever the invoice charges: CGST_SGST (half the rate each; UTGST
  counts as SGST) if the supplier's state is the place of supply, else IGST. Where no place of supply is printed it is the
  state of the party billed, even if the goods go elsewhere; but for hotel stays and meals it is the hotel's state. Exports
  and supplies to an SEZ are always IGST. Give computed amounts to the paisa or rounded to the rupee.
instructions:
  easy:
    - Read this Indian GST invoice. total_invoice_value is its final total, without any earlier balance.
    - *steps
  medium:
    - Work out the tax that this Indian GST invoice should charge. It may be printed under the wrong heads.
    - *steps
    - *regime
    - >-
      gst_rate is the invoice's rate in percent, all heads together and without cess (18, not 9). cgst_amount, sgst_amount
      and igst_amount are what is due at that rate under correct_tax_type, and 0 for a head that does not apply. The tax
      type is worth 0.5, the taxable value 0.2, and the rate with all three heads 0.3.
  hard:
    - Audit this Indian GST invoice. It has one discrepancy or none; call flag_discrepancy either way, before you submit.
    - *steps
    - *regime
    - >-
      Give supplier_gstin, taxable_value and stated_total_invoice_value as printed, even where wrong (if no taxable value is
      printed, add up the printed line values and freight). expected_total_invoice_value is what the total should be: each
      line's right value plus freight, tax on these at the right rates, and the printed cess. Freight bears the highest
      rate on the invoice. No tax is added under reverse charge or under a letter of undertaking (LUT). Differences of up to
      one rupee are rounding. lookup_rate gives a code's rates by date and takes several codes at once.
    - >-
      `discrepancy_types` is in order of precedence: where several fit, the first wins. line_item is the line's number,
      counting from 1, where the type says so, and otherwise `invoice`. The rationale must give the type's evidence in
      figures; a tax may be given as its sum or by head. It may also use the totals, taxes, rates, codes and the faulty
      line's figures, but at most four other numbers, so do not recite the lines or the slabs. The fields are worth 0.3 and the last flag
      0.7; without the right type and its evidence the flag earns nothing.
discrepancy_types:
  missing_field: >-
    The invoice number, the invoice date or a line's HSN/SAC code is absent; no other field counts. line_item:
    invoice_number, invoice_date, or the line. Evidence: the stated total.
  invalid_gstin: >-
    The supplier's GSTIN has a wrong check character. Value 0-9 and A-Z as 0 to 35, double every second of the first 14,
    add the quotient and remainder of each by 36: the 15th is (36 - sum mod 36) mod 36. Evidence: the GSTIN.
  line_arithmetic: >-
    A line's value is not quantity x price less discount. line_item: the line. Evidence: its printed value and its right value.
  subtotal_mismatch: >-
    The printed taxable value is not the sum of the lines and freight. Evidence: the printed taxable value and the sum.
  wrong_rate: >-
    A line's rate is not the gst_rate that lookup_rate gives for the invoice date (0 is right under an LUT). line_item: the
    line. Evidence: the rate charged and the rate due, all heads together.
  tax_under_reverse_charge: >-
    The invoice is marked reverse charge, yet its total includes tax. Evidence: the tax charged.
  wrong_tax_type: >-
    Tax is charged under the heads of the other tax type. Evidence: the tax charged.
  unequal_halves: >-
    CGST and SGST differ. Evidence: the two amounts.
  tax_amount: >-
    A tax amount is not value x rate. line_item: the line, if the wrong amount is printed on one. Evidence: the tax printed
    and the tax due.
  total_mismatch: >-
    The total is not the taxable value plus tax, cess and round-off. Evidence: the stated total and the expected total.
  words_mismatch: >-
    The total in words differs from the total in figures. Evidence: both, in figures.
  none: >-
    Nothing above applies. Evidence: the taxable value, the tax (if any) and the total.
