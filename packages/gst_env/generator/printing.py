"""A bill as text, in one of the layouts."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial
from hashlib import sha256

from auditgym.dice import Dice
from auditgym.values import MONTHS, grouped
from gst_env.generator.billing import Bill
from gst_env.generator.layouts import Layout
from gst_env.generator.noise import smudged
from gst_env.generator.sales import LAST_DAY, SHIP_TO, Sale, wording
from gst_env.generator.words import in_words
from gst_env.invoice import percent_text
from gst_env.law.discrepancies import tax_on
from gst_env.law.states import states
from gst_env.reconcile.periods import financial_year

_NOTHING = "\0"  # a template's line is left out if it holds this
_NUMBER = "\1"  # holds the invoice number's place while the page is smudged: a slip in it could not be undone

Money = Callable[[int], str]


def draw_number(dice: Dice, layout: Layout, sale: Sale) -> str:
    year = _short_year(sale.day)
    name = sale.supplier.name
    return dice.pick(layout.numbers).format(
        serial=dice.between(11, 9899),
        year=year,
        next=year + 1,
        initials=name[0] + name[name.index(" ") + 1],
        state=states()[sale.supplier.state].letters,
    )


def printed(dice: Dice, bill: Bill, layout: Layout, noise: float) -> str:
    money = _money(layout.currency, layout.lakh)
    slots = _slots(dice, bill, layout, money)
    text = "".join(
        (
            layout.head(bill.sale.goods).format_map(slots),
            _table(bill, layout, money, slots),
            _sums(bill, layout, money),
            layout.bottom.format_map(slots),
        )
    )
    text = "\n".join([line.rstrip() for line in text.split("\n") if _NOTHING not in line])
    number = bill.invoice.number or ""
    return smudged(text, noise, dice).replace(_NUMBER * (len(number) or 1), number)


def _short_year(day: date) -> int:
    """The last two digits of the year in which the day's financial year began."""
    return financial_year(day) % 100


@cache
def _money(currency: str, lakh: bool) -> Money:
    if currency:
        return lambda amount: currency + grouped(amount, lakh=lakh)
    return grouped if lakh else partial(grouped, lakh=False)


@cache
def _percent(rate: int, parts: int = 1) -> str:
    return percent_text(rate // parts) + "%"


def _date(day: date, layout: Layout) -> str:
    return layout.date.format(d=day.day, m=day.month, y=day.year, yy=day.year % 100, mon=MONTHS[day.month - 1])


def _state_tax(sale: Sale) -> str:
    return "UTGST" if states()[sale.supplier.state].utgst else "SGST"


def _slots(dice: Dice, bill: Bill, layout: Layout, money: Money) -> dict[str, str]:
    sale, invoice, used, named = bill.sale, bill.invoice, layout.slots, states()
    seller, buyer, consignee = sale.supplier, sale.buyer, sale.consignee
    gstin = invoice.supplier_gstin or ""
    decoy = dice.between(10**14, 10**15 - 1)
    digits = str(decoy)
    bank, branch = dice.pick(wording()["banks"])
    rupees, paise = in_words(invoice.in_words or 0)
    slots = {
        "seller": seller.name,
        "seller_street": seller.street,
        "seller_city": seller.city,
        "seller_state": named[seller.state].name,
        "seller_code": seller.state,
        "seller_gstin": gstin,
        "pan": gstin[2:12],
        "buyer": buyer.name,
        "buyer_street": buyer.street,
        "buyer_city": buyer.city,
        "buyer_state": named[buyer.state].name,
        "buyer_code": buyer.state,
        "buyer_gstin": buyer.gstin or "Not applicable",
        "ship": consignee.name,
        "ship_street": consignee.street,
        "ship_city": consignee.city,
        "ship_state": named[consignee.state].name,
        "ship_code": consignee.state,
        "place": named[sale.place].name,
        "place_code": sale.place,
        "number_label": layout.number_label if invoice.number else "",
        "number": _NUMBER * len(invoice.number or ""),
        "date_label": layout.date_label if invoice.day else "",
        "date": _date(sale.day, layout) if invoice.day else "",
        "reverse": "Yes" if invoice.reverse_charge else "No",
        "remarks": _remarks(dice, bill, money, digits, shows_consignee="ship" in used),
        # The place of supply must be stated on an inter-state invoice, which is what the biller takes this for.
        "if_igst": "" if bill.as_igst else _NOTHING,
        "order": digits[:5],
        "long_order": digits,
        "phone": "9" + digits[5:14],
        "account": digits[:2:-1],
        "eway": digits[2:14],
        "bank": bank,
        "ifsc": f"{branch}000{digits[3:7]}",
        "words": layout.words.format(rupees=rupees, paise=paise),
    }
    if "irn" in used:
        year = _short_year(sale.day)
        slots["irn"] = sha256(f"{gstin}20{year}-{year + 1}INV{invoice.number or digits}".encode()).hexdigest()
    if "total" in used:
        slots["total"] = money(invoice.total or 0)
    if "order_date" in used:
        slots["order_date"] = _date(sale.day - timedelta(1 + decoy % 9), layout)
    if "due_date" in used:
        slots["due_date"] = _date(min(sale.day + timedelta(30), date.fromordinal(LAST_DAY)), layout)
    if "balance" in used:
        earlier = decoy % 9_000_000 // 100 * 100
        slots["earlier"], slots["balance"] = money(earlier), money(earlier + (invoice.total or 0))
    if layout.rate_row:
        rows = [
            layout.rate_row.format(rate=_percent(rate), value=money(value), tax=money(cgst + sgst + igst))
            for rate, value, cgst, sgst, igst in bill.tax_rows
        ]
        slots["rate_rows"], slots["if_taxed"] = ("\n".join(rows), "") if rows else (_NOTHING, _NOTHING)
    return slots


def _remarks(dice: Dice, bill: Bill, money: Money, digits: str, *, shows_consignee: bool) -> str:
    """The endorsement that the kind of supply calls for, and what the trade adds to it."""
    sale, invoice = bill.sale, bill.invoice
    remarks = wording()["remarks"]
    phrasings = remarks.get(sale.supply + "_lut" * sale.under_lut)
    if phrasings is None or (sale.supply == SHIP_TO and shows_consignee):
        phrasings = remarks["plain"]
    home, year = states()[sale.supplier.state], _short_year(sale.day)
    remark: str = sale.trade_note + dice.pick(phrasings)
    return remark.format(
        ship=sale.consignee,
        ship_state=states()[sale.consignee.state].name,
        pan=(invoice.supplier_gstin or "")[2:12],
        lut=f"AD{home.code}03{year}{digits[:6]}K",
        serial=digits[1:6],
        vehicle=f"{home.letters}0{digits[0]}AT{digits[6:10]}",
        tax=money(tax_on(invoice.lines, invoice.freight) or 0),
    )


def _table(bill: Bill, layout: Layout, money: Money, slots: dict[str, str]) -> str:
    items, as_igst = bill.sale.items, bill.as_igst
    heading, template, used = layout.table(as_igst, bool(items[0].discount_rate))
    state_tax, parts = _state_tax(bill.sale), 1 if as_igst else 2
    heading = heading.replace("SGST", state_tax)
    rows = [heading]
    for n, (item, line) in enumerate(zip(items, bill.invoice.lines, strict=True), 1):
        if layout.page_rows and n > 1 and (n - 1) % layout.page_rows == 0:
            page = (n - 1) // layout.page_rows
            rows.append(layout.page_break.format_map({**slots, "page": page, "next_page": page + 1}) + heading)
        rate = _percent(line.rate or 0)
        cells = {
            "n": n,
            "description": item.description,
            "hsn": (line.hsn or "")[: layout.hsn_digits],
            "quantity": item.quantity,
            "unit": item.unit,
            "quantity_unit": f"{item.quantity} {item.unit}",
            "price": money(item.price),
            "value": money(line.value),
            "rate": rate,
            "bare_rate": rate[:-1],
        }
        if item.discount_rate:
            cells["discount"], cells["discount_rate"] = money(line.discount), _percent(item.discount_rate)
        if line.tax is not None:
            cells["cgst"] = cells["sgst"] = cells["igst"] = cells["head_tax"] = money(line.tax // parts)
            cells["cgst_rate"] = cells["sgst_rate"] = cells["head_rate"] = _percent(line.rate or 0, parts)
            cells["igst_rate"], cells["head"], cells["state_tax"] = rate, "IGST" if as_igst else "CGST", state_tax
            cells["total"] = money(line.value + line.tax)
            if "tax" in used:
                cells["tax"] = money(line.tax)
        rows.append(template.format_map(cells))
    return "\n".join(rows) + "\n"


def _sums(bill: Bill, layout: Layout, money: Money) -> str:
    """The rows under the table. A layout shows those that it has a label for."""
    invoice, labels = bill.invoice, layout.sums
    heads = ("IGST",) if bill.as_igst else ("CGST", _state_tax(bill.sale))
    rows = [(labels.get("freight"), invoice.freight), (labels.get("taxable"), invoice.taxable)]
    label = labels.get("tax", "")
    if "{rate}" in label:
        for row in bill.tax_rows:
            rate = _percent(row.rate, len(heads))
            for head, amount in zip(heads, (row.igst,) if bill.as_igst else (row.cgst, row.sgst), strict=True):
                rows.append((label.format(head=head, rate=rate, value=money(row.value)), amount))
    else:
        amounts = (invoice.igst,) if bill.as_igst else (invoice.cgst, invoice.sgst)
        rows += [(label.format(head=head), amount) for head, amount in zip(heads, amounts, strict=True)]
    rows += [(labels.get("cess"), invoice.cess), (labels["round_off"], invoice.round_off)]
    rows.append((labels["total"], invoice.total))
    shown = [(label, amount) for label, amount in rows if label and amount]
    return "".join([layout.sum_row.format(label=label, amount=_signed(money, amount)) for label, amount in shown])


def _signed(money: Money, amount: int) -> str:
    return money(amount) if amount > 0 else "-" + money(-amount)
