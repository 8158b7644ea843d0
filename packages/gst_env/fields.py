"""An invoice's values by the names that tasks and reports use."""

from gst_env.invoice import Invoice
from gst_env.law.discrepancies import due_tax_type


def fields_of(invoice: Invoice) -> dict[str, object]:
    return {
        "supplier_gstin": invoice.supplier_gstin,
        "invoice_number": invoice.number,
        "invoice_date": invoice.day,
        "taxable_value": invoice.taxable,
        "total_invoice_value": invoice.total,
        "correct_tax_type": due_tax_type(invoice),
        "place_of_supply": invoice.place_of_supply,
        "cgst_amount": invoice.cgst,
        "sgst_amount": invoice.sgst,
        "igst_amount": invoice.igst,
    }
