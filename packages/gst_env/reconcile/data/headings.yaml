# What a register's columns are called, the likeliest first; case and punctuation do not count. A field also goes by
# its own name. A heading that two fields list goes to the earlier field, unless that has found a likelier one.
supplier_gstin: [
  GSTIN of Supplier, Vendor GSTIN, Party GSTIN, Party GSTIN/UIN, "Party's GSTIN/UIN", Seller GSTIN, GSTIN of Vendor,
  GSTIN of Party, GSTIN/UIN of Supplier, Supplier GSTIN/UIN, Supplier GSTIN No, Supplier GST No, Supplier GST Number,
  Supplier GST, Vendor GST No, Vendor GST Number, Vendor GST, Vendor GSTN, Supplier GSTN, Party GST No, Party GST,
  GSTIN, GSTIN/UIN, GSTIN No, GSTIN Number, GSTIN/UIN No, GST Identification Number (GSTIN), GST Identification Number,
  GST No, GST Number, GST Registration No, GST Registration Number, GST Reg No, GST Regn No, GSTN, TIN/GSTIN,
  TIN/GSTIN No, GSTIN/TIN, Tax Number 3, STCD3, Tax ID, CTIN]
supplier_name: [
  Vendor Name, Party Name, Name of Supplier, Name of the Supplier, Name of Party, Name of the Party, Name of Vendor,
  Trade/Legal Name, Trade Name, Legal Name, Seller Name, Supplier, Vendor, Party, Party A/c Name, Party Ledger Name,
  Party Ledger, Name 1, Account Name, Particulars, Ledger Name, Account, Name, trdnm]
bill_number: [
  Supplier Invoice No, Supplier Invoice Number, Supplier Inv No, "Supplier's Invoice No", Supplier Invoice,
  Supplier Bill No, Supplier Bill Number, Supplier Ref, Supplier Ref No, Supplier Reference, "Supplier's Ref",
  Vendor Invoice No, Vendor Invoice Number, Vendor Inv No, Vendor Bill No, Vendor Ref No, Vendor Reference,
  Party Invoice No, Party Inv No, Party Bill No, Purchase Bill No, Purc Bill No, External Document No,
  Invoice Number, Invoice No, Inv No, Inv Number, Inv Num, Invoice Num, Tax Invoice No, Bill No, Invoice/Note No,
  Invoice/Note Number, Invoice/Bill No, Bill/Invoice No, Vch/Bill No, "Invoice #", "Bill #", "Inv #", Reference,
  XBLNR, Reference No, Reference Number, Ref No, Ref Doc No, Ref, Document Number, Document No, Doc No, Note Number,
  Note No, Vendor Credit Number, Bill of Entry No, Number, inum]
note_number: [Note No, Credit Note No, Credit Note Number, Debit/Credit Note No, Credit/Debit Note No, CN No, CN/DN No]
bill_date: [
  Supplier Invoice Date, Supplier Inv Date, Supplier Bill Date, Vendor Invoice Date, Party Invoice Date, Party Bill Date,
  Purchase Bill Date, Invoice Date, Inv Date, Inv Dt, Invoice Dt, Bill Dt, Date of Invoice, Tax Invoice Date,
  Invoice/Note Date, Invoice/Bill Date, Document Date, Doc Date, BLDAT, Reference Date, Ref Date, Note Date, idt]
voucher_number: [
  Voucher No, Vch No, Vch Number, Voucher, Entry No, Entry Number, Bill ID, Accounting Document, FI Document, BELNR,
  Document Number, Document No, Doc No]
voucher_date: [Vch Date, Date, Posting Date, BUDAT, Entry Date, Booking Date, Purchase Date, Transaction Date, Dated, Dt]
document_type: [Doc Type, Type of Document, Note Type, Invoice/Note Type, Transaction Type, BLART, Type, Invoice Type]
voucher_type: [Vch Type]
taxable_value: [
  Taxable Amount, Taxable Amt, Taxable Val, Taxable, Total Taxable Value, Total Taxable Amount, Assessable Value,
  Assessable Amount, Tax Base Amount, Base Amount, Base Value, Basic Amount, Basic Value, Basic Amt, Basic, Item Total,
  Amount before Tax, Net Total, Sub Total, Purchase Amount, Purc Amount, Purchase Value, Value, txval]
igst_amount: [IGST Amt, Integrated Tax Amount, Integrated Tax, Integrated GST, IGST, Total IGST, iamt]
cgst_amount: [CGST Amt, Central Tax Amount, Central Tax, Central GST, CGST, Total CGST, camt]
sgst_amount: [
  SGST Amt, SGST/UTGST Amount, SGST/UTGST Amt, State Tax Amount, State/UT Tax Amount, State/UT Tax, State Tax, State GST,
  SGST/UTGST, SGST, Total SGST, samt]
utgst_amount: [UTGST Amt, UT Tax Amount, UT Tax, UTGST]
cess_amount: [Cess Amt, Compensation Cess, GST Cess, Cess, Total Cess, csamt]
total_tax: [Total Tax Amount, Total GST, Total GST Amount, GST Amount, GST Amt, Tax Amount, Tax Amt, Input Tax, GST, Tax]
itc_eligible: [
  ITC Eligibility, Eligible for ITC, Eligibility for ITC, ITC Availability, ITC Available, ITC Type, ITC Category,
  Eligibility, Eligible, ITC]
itc_blocked: [Blocked, Blocked Credit, Blocked ITC, Ineligible, Ineligible ITC, ITC Ineligible]
reverse_charge: [RCM, Is Reverse Charge, Reverse Charge Applicable, RCM Applicable, Supply Attract Reverse Charge]
buyer_gstin: [Company GSTIN, Recipient GSTIN, GSTIN of Recipient, Our GSTIN, My GSTIN, Branch GSTIN]
description: [
  Narration, Item Description, Item Name, Nature of Expense, Expense Head, Item Text, Text, Particulars, Account, Remarks]
bill_status: [Voucher Status, Status]
