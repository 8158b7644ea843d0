# How the two tables are laid out, and how suppliers number their documents. The last of each is for the test split.
registers:
  - name: tally
    separator: "|"
    date: "{day}-{month_name}-{yy:02d}"
    negative_notes: true
    columns:
      {row: Row, voucher: Vch No., supplier: Particulars, gstin: GSTIN/UIN, kind: Type, number: Supplier Invoice No.,
       day: Supplier Invoice Date, taxable: Taxable Value, igst: IGST, cgst: CGST, sgst: SGST, description: Narration}
  - name: zoho
    separator: ","
    date: "{year}-{month:02d}-{day:02d}"
    negative_notes: false
    columns:
      {row: Row, day: Bill Date, number: Bill Number, kind: Transaction Type, supplier: Vendor Name, gstin: GSTIN,
       description: Item Description, taxable: Item Total, cgst: CGST, sgst: SGST, igst: IGST}
  - name: sap
    separator: "\t"
    date: "{day:02d}.{month:02d}.{year}"
    negative_notes: true
    columns:
      {row: Row, voucher: Document No, kind: Doc Type, number: Reference, day: Document Date, gstin: Vendor GSTIN,
       supplier: Vendor, taxable: Base Amount, cgst: CGST Amt, sgst: SGST Amt, igst: IGST Amt, description: Text}
  - name: busy
    separator: ";"
    date: "{day:02d}/{month:02d}/{year}"
    negative_notes: false
    columns:
      {row: Row, day: Inv Date, kind: Type, number: Party Bill No., supplier: Party Name, gstin: GST No.,
       description: Remarks, taxable: Taxable Amt., igst: Integrated Tax, cgst: Central Tax, sgst: State Tax}
gstr2b:
  name: portal
  separator: "|"
  date: "{day:02d}-{month:02d}-{year}"
  negative_notes: false
  columns:
    {row: Row, gstin: GSTIN of supplier, supplier: Trade name, kind: Type, number: Number, day: Date,
     taxable: Taxable value, igst: IGST, cgst: CGST, sgst: SGST, period: 2B period, available: ITC available,
     amends: Amends}
numbers:
  - "{letters}/{years}/{serial:04d}"
  - "{letters}-{serial}"
  - "{letters}/{year}/{serial:04d}"
  - "INV-{serial:05d}"
  - "{letters}{serial:04d}"
  - "GST/{serial:03d}/{years}"
  - "{years}/{letters}/{serial:03d}"
