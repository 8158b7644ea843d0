"""Small invoices as text, written here and not by the generator."""

from pathlib import Path

from gst_env.audit.files import audit_text
from gst_env.law.gstin import gstin_for

INVOICES = Path(__file__).parent / "invoices"
SELLER_PAN, BUYER_PAN = "AAPFU0939F", "AABCK7731M"


def invoice(body, *, seller="27", buyer="27", head=""):
    return (
        f"TAX INVOICE\nUday Traders\nGSTIN: {gstin_for(seller, SELLER_PAN)}\n"
        f"Invoice No: UT/41 Invoice Date: 04/10/2025\nBill To: Kesar Works\nGSTIN: {gstin_for(buyer, BUYER_PAN)}\n"
        f"{head}\nSl Description HSN Qty Rate Amount GST\n{body}\n"
    )


def audited(text):
    (result,) = audit_text(text)
    return result


def found(text):
    return [(each["discrepancy_type"], each["line_item"]) for each in audited(text)["discrepancies"]]
