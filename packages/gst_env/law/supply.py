"""Where a supply is made, and so which tax it bears."""

from gst_env.law.states import ABROAD

CGST_SGST = "CGST_SGST"
IGST = "IGST"
TAX_TYPES = (CGST_SGST, IGST)


def place_of_supply(bill_to: str | None, *, premises: str | None = None, export: bool = False) -> str | None:
    """The state billed, wherever it has the goods sent; but a hotel stay or a meal is supplied on the premises."""
    return ABROAD if export else premises or bill_to


def tax_type(supplier_state: str | None, place: str | None, *, sez: bool = False) -> str | None:
    """Supplies to or from a special economic zone are inter-state even within one state."""
    if sez or place == ABROAD:
        return IGST
    if supplier_state is None or place is None:
        return None
    return CGST_SGST if supplier_state == place else IGST
