"""E-invoices: the portal's INV-01 JSON, plain or signed, and GOBL's."""

import base64
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import orjson

from auditgym.values import amount, day, minor_units
from gst_env.invoice import RUPEE, Invoice, Line
from gst_env.law.discrepancies import Discrepancy
from gst_env.law.gstin import state_of
from gst_env.law.states import ABROAD, state_code
from gst_env.law.supply import place_of_supply
from gst_env.reader.reading import CREDIT_NOTE, DEBIT_NOTE, TAX_INVOICE, Reading, unread

UNREGISTERED = "URP"
_LACKING = "the JSON lacks it, or holds something else there"
_KINDS = {"CRN": CREDIT_NOTE, "DBN": DEBIT_NOTE, "CREDIT-NOTE": CREDIT_NOTE, "DEBIT-NOTE": DEBIT_NOTE}


class _Block:
    """A JSON object, read without regard to the case of its keys. What is absent or of the wrong type reads as None."""

    def __init__(self, node: object) -> None:
        self.values = {key.lower(): value for key, value in node.items()} if isinstance(node, dict) else {}

    def __getitem__(self, key: str) -> "_Block":
        return _Block(self.values.get(key.lower()))

    def blocks(self, key: str) -> list["_Block"]:
        items = self.values.get(key.lower())
        return [_Block(item) for item in items] if isinstance(items, list) else []

    def text(self, key: str) -> str | None:
        value = self.values.get(key.lower())
        return str(value).strip() or None if isinstance(value, str | int) else None

    def code(self, key: str) -> str:
        return (self.text(key) or "").upper()

    def number(self, key: str) -> Decimal | None:
        return amount(self.values.get(key.lower()))

    def paise(self, key: str) -> int | None:
        value = self.values.get(key.lower())
        return minor_units(value.removesuffix("%") if isinstance(value, str) else value)

    def sum(self, *keys: str) -> int:
        return sum(self.paise(key) or 0 for key in keys)

    def garbled(self, *keys: str) -> bool:
        return any(self.values.get(key.lower()) not in (None, "") and self.paise(key) is None for key in keys)


def e_invoices(document: Any) -> Iterator[Reading]:
    """Every e-invoice in a JSON value, at any depth, since billing programs wrap them in all sorts of envelopes."""
    waiting = [document]
    while waiting:
        node = waiting.pop()
        block = _Block(node)
        if block["DocDtls"].values and block["ValDtls"].values:
            yield _portal(block)
        elif block["supplier"].values and block["totals"].values:
            yield _gobl(block)
        elif signed := _unsigned(block.text("SignedInvoice")):
            waiting.append(signed)
        elif isinstance(node, dict | list):
            waiting += reversed(list(node.values() if isinstance(node, dict) else node))


def _unsigned(token: str | None) -> Any:
    """The payload of the portal's signed token. The signature is not verified."""
    try:
        data = orjson.loads(base64.urlsafe_b64decode((token or "").split(".")[1] + "=="))["data"]
        return orjson.loads(data) if isinstance(data, str) else data
    except (IndexError, KeyError, TypeError, ValueError):
        return None


def _portal(root: _Block) -> Reading:
    document, seller, buyer, sums, deal = (root[f"{n}Dtls"] for n in ("Doc", "Seller", "Buyer", "Val", "Tran"))
    supply, items = deal.code("SupTyp"), root.blocks("ItemList")
    kind = _KINDS.get(document.code("Typ"), TAX_INVOICE)
    gstin, buyer_gstin = seller.code("Gstin") or None, buyer.code("Gstin").removeprefix(UNREGISTERED) or None
    heads = [None if sums.garbled(key) else sums.sum(key) for key in ("CgstVal", "SgstVal", "IgstVal")]
    lines = tuple(_portal_line(item) for item in items if item.paise("AssAmt") is not None)
    invoice = Invoice(
        supplier_gstin=gstin,
        buyer_gstin=buyer_gstin,
        number=document.text("No"),
        day=day(document.text("Dt")),
        supplier_state=state_of(gstin) if gstin else state_code(seller.code("Stcd")),
        place_of_supply=ABROAD if supply.startswith("EXP") else state_code(buyer.code("Pos")),
        # The schema's own flag marks the other supplies that bear IGST within one state.
        sez=supply.startswith("SEZ") or deal.code("IgstOnIntra") == "Y",
        under_lut=supply.endswith("WOP"),
        reverse_charge=deal.code("RegRev") == "Y",
        lines=lines if len(lines) == len(items) else (),
        taxable=sums.paise("AssVal"),
        cgst=heads[0],
        sgst=heads[1],
        igst=heads[2],
        cess=sums.sum("CesVal", "StCesVal"),
        other=sums.sum("OthChrg") - sums.sum("Discount") + sum(item.sum("OthChrg") for item in items),
        round_off=sums.sum("RndOffAmt"),
        total=sums.paise("TotInvVal"),
        absent=tuple(
            name for name, key in (("invoice_number", "No"), ("invoice_date", "Dt")) if not document.text(key)
        ),
    )

    def doubt(found: Discrepancy) -> str | None:
        if found.kind == "tax_amount" and kind != TAX_INVOICE:
            return "a note may adjust the tax alone"
        if found.kind == "tax_under_reverse_charge":
            return "the schema lets the total include it"
        if (
            found.kind == "total_mismatch"
            and supply == "EXPWP"
            and abs(found.due - found.stated - (heads[2] or 0)) <= RUPEE
        ):
            return "an exporter may leave the tax out of the total"
        if found.kind == "total_mismatch" and sums.garbled("CesVal", "StCesVal", "OthChrg", "Discount", "RndOffAmt"):
            return "a charge under ValDtls is not a number"
        return None

    return Reading(invoice, kind, unread(invoice, {}, _LACKING), doubt)


def _portal_line(item: _Block) -> Line:
    """The portal does not hold quantity times price to the gross amount, so neither do we."""
    return Line(
        value=item.sum("AssAmt"),
        rate=item.paise("GstRt"),
        hsn=item.code("HsnCd"),
        quantity=1,
        price=item.paise("TotAmt"),
        discount=item.sum("Discount"),
        tax=item.sum("CgstAmt", "SgstAmt", "IgstAmt"),
    )


def _gobl(root: _Block) -> Reading:
    gstin, buyer = (root[party]["tax_id"].code("code") or None for party in ("supplier", "customer"))
    sums = root["totals"]
    heads = {category.code("code"): category.sum("amount") for category in sums["taxes"].blocks("categories")}
    home = root["customer"]["tax_id"].code("country") in ("IN", "")
    invoice = Invoice(
        supplier_gstin=gstin,
        buyer_gstin=buyer if home else None,
        number="-".join(filter(None, (root.text("series"), root.text("code")))) or None,
        day=day(root.text("issue_date")),
        supplier_state=gstin and state_of(gstin),
        place_of_supply=place_of_supply(buyer and state_of(buyer), export=not home),
        taxable=sums.paise("total"),
        cgst=heads.get("CGST", 0),
        sgst=heads.get("SGST", 0) + heads.get("UTGST", 0),
        igst=heads.get("IGST", 0),
        cess=heads.get("CESS", 0),
        total=sums.paise("total_with_tax"),
    )

    def doubt(found: Discrepancy) -> str | None:
        return "this format gives no place of supply" if found.kind == "wrong_tax_type" else None

    return Reading(
        invoice, _KINDS.get(root.code("type"), TAX_INVOICE), unread(invoice, {}, _LACKING), doubt, itemised=False
    )
