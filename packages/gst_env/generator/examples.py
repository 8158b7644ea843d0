"""The worked examples, which go through the same billing and printing as any other sale."""

from auditgym.dice import Dice
from auditgym.files.data import load_data
from gst_env.generator.billing import bill
from gst_env.generator.invoices import Printed
from gst_env.generator.layouts import layouts
from gst_env.generator.printing import printed
from gst_env.generator.sales import DATA, PLAIN, Item, Sale
from gst_env.invoice import RUPEE
from gst_env.law.rates import rate_table
from gst_env.parties import Party


def example_invoice(dice: Dice, task_id: str) -> Printed:
    data = load_data(DATA / "examples.yaml")
    example, day = data["tasks"][task_id], data["day"]
    buyer = Party(*data["buyers"][example["buyer"]])
    items = [
        Item(description, hsn, unit, quantity, price * RUPEE, 0, period)
        for description, hsn, unit, quantity, price in data["items"]
        if (period := rate_table().on(hsn, day))
    ]
    sale = Sale(PLAIN, Party(*data["supplier"]), buyer, buyer, day, buyer.state, False, items, 0)
    layout = next(each for each in layouts() if each.name == example["layout"])
    written = bill(dice, sale, example["number"], example.get("slip"), tax_by_line=layout.tax_by_line)
    return Printed(written, layout.name, printed(dice, written, layout, 0))
