"""Who the contract is between and what it is about: the slots that every clause may use."""

from typing import NamedTuple

from auditgym.dice import Dice
from procurement_env.drafting import figures
from procurement_env.drafting.library import wording
from procurement_env.drafting.templates import fill

PRICE_STEPS = {"USD": 40_000, "INR": 2_000_000, "EUR": 40_000}


class Setting(NamedTuple):
    """`supplier` and `buyer` are what the contract calls the parties."""

    slots: dict[str, str]
    supplier: str
    buyer: str
    currency: str
    annual_value: int


def sample_setting(dice: Dice, *, plain: bool, redacted: bool) -> Setting:
    names, pick = wording("names"), dice.pick
    roles = pick(names["plain_roles" if plain or dice.chance(0.5) else "other_roles"])
    homes = dice.sample(names["homes"], 2)
    currency = pick(homes)["currency"]
    step = PRICE_STEPS[currency]
    annual_value = step * dice.between(3, 60)
    year, month = dice.between(2021, 2025), dice.between(0, 11)
    slots = {
        "A": "this Agreement",
        "A^": "This Agreement",
        "date": f"{dice.between(1, 28)} {names['months'][month]} {year}",
        "year": str(year),
        "annual": figures.money(annual_value, currency, dice),
        "city": pick(names["cities"]),
        "interest": pick(names["interest"]),
        "discount": pick(names["discount"]),
        "uplift": f"{dice.between(3, 6)}%",
        "rate": f"{currency} {step // 800 * dice.between(12, 24):,}",
        "budget": f"{currency} {step // 8 * dice.between(3, 9):,}",
        **pick(names["trades"]),
    }
    if redacted:
        slots |= dict.fromkeys(("discount", "uplift", "rate", "budget"), figures.REDACTED)
    article = "the " if dice.chance(0.35) else ""
    called, introductions = [], []
    surnames = dice.sample(names["family_names"], 2)
    for side, slot, role, surname, home in zip(("supplier", "buyer"), "SB", roles, surnames, homes, strict=True):
        short = pick(names[f"{side}s"])
        name, prefix = (short, "") if role == "short" else (role, article)
        slots[slot], slots[f"{slot}^"] = prefix + name, prefix.title() + name
        slots[side] = f"{short} {pick(names[f'{side}_trades'])} {home['form']}"
        slots[f"{side}_signatory"] = f"{pick(names['given_names'])} {surname}, {pick(names['titles'])}"
        called.append(name)
        office = f"{pick(names['streets'][home['streets']]).format(dice.between(2, 240))}, {pick(home['towns'])}"
        introductions.append(f'{slots[side]}, {home["kind"]} with offices at {office} ({prefix}"{name}")')
    slots["first"], slots["second"] = dice.shuffled(introductions)
    slots["records"] = fill(pick(names["records"]), slots, dice)
    return Setting(slots, called[0], called[1], currency, annual_value)
