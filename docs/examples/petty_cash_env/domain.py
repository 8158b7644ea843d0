"""Facts, rule, documents, episode and agents. A real environment gives each its own file."""

import re
from typing import Annotated, Literal, NamedTuple

from auditgym.dice import Dice
from auditgym.domain import Domain, Play, Task
from auditgym.episode import Action, Episode, Observation
from auditgym.errors import Mistake
from auditgym.grading import Grade, grade, part
from auditgym.keys import TaskKey
from auditgym.moves import Move, Text, Tool, any_case
from auditgym.values import decimal_text, grouped, minor_units
from petty_cash_env.plugin import PLUGIN

INSTRUCTIONS = "Ask for the limit, then pay the total of the vouchers that do not exceed it."
ITEMS = ("Courier", "Tea and snacks", "Photocopies", "Auto fare", "Stamps", "Cleaning cloths")
LAYOUTS = ("{item}: Rs {amount}", "Rs {amount} for {item}", "{item} .... Rs {amount}")  # the last is for test only

Kind = Literal["ask_limit", "pay"]


class PettyCashMove(Move):
    TOOLS = {  # noqa: RUF012
        "ask_limit": Tool("Ask for the most that one voucher may be."),
        "pay": Tool("Pay the vouchers within the limit, and end.", required=("total",)),
    }

    action_type: Annotated[Kind, any_case(Kind)]
    total: Text | float | None = None


class Box(NamedTuple):
    limit: int
    amounts: tuple[int, ...]
    layout: str
    text: str


def payable(amounts: tuple[int, ...], limit: int) -> int:
    """The rule. Labels and the reference agent both come from it."""
    return sum(amount for amount in amounts if amount <= limit)


def amounts_in(text: str) -> tuple[int, ...]:
    return tuple(minor_units(figure) or 0 for figure in re.findall(r"Rs ([\d,]+\.\d\d)", text))


class PettyCashEpisode(Episode[Box, PettyCashMove]):
    move_type = PettyCashMove

    def begin(self) -> None:
        self.reply = ""
        self.total: int | None = None

    def act(self, move: PettyCashMove) -> float:
        if move.action_type == "ask_limit":
            self.reply = f"The limit is Rs {grouped(self.case.limit)}."
        elif (total := minor_units(move.total)) is None:
            raise Mistake("`total` must be one amount")
        else:
            self.total, self.finished = total, True
        return 0.0

    def grade(self) -> Grade:
        due = payable(self.case.amounts, self.case.limit)
        return grade({"total": part(1, self.total == due, f"Rs {grouped(due)} is due")}, {"total": decimal_text(due)})

    def view(self) -> Observation:
        return {"instructions": INSTRUCTIONS, "vouchers": self.case.text, "reply": self.reply}


class PettyCashDomain(Domain[Box]):
    plugin = PLUGIN
    version = "1"
    move_type = PettyCashMove
    tasks = {"easy": Task("petty_cash", 3, "Total the vouchers within the limit.")}  # noqa: RUF012

    def generate(self, key: TaskKey, dice: Dice) -> Box:
        limit = dice.between(50, 80) * 1000
        amounts = tuple(dice.between(100_00, 999_99) for _ in range(6))
        layout = dice.pick(LAYOUTS if key.split == "test" else LAYOUTS[:-1])
        lines = (layout.format(item=dice.pick(ITEMS), amount=grouped(amount)) for amount in amounts)
        return Box(limit, amounts, layout, "\n".join(lines))

    def episode_type(self, task_id: str) -> type[PettyCashEpisode]:
        return PettyCashEpisode

    def oracle(self, case: Box) -> list[Action]:
        total = decimal_text(payable(case.amounts, case.limit))
        return [{"action_type": "ask_limit"}, {"action_type": "pay", "total": total}]

    def reference(self, observation: Observation) -> Play:
        observation = yield {"action_type": "ask_limit"}
        total = payable(amounts_in(observation["vouchers"]), amounts_in(observation["reply"])[0])
        yield {"action_type": "pay", "total": decimal_text(total)}

    def random_action(self, observation: Observation, dice: Dice) -> Action:
        return {"action_type": dice.pick(("ask_limit", "pay")), "total": dice.between(0, 3000)}
