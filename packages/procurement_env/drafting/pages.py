"""Number the clauses, fill in their slots and lay the documents out as text."""

import re

from auditgym.dice import Dice
from procurement_env.contract import Clause
from procurement_env.drafting.clauses import Drafter
from procurement_env.drafting.library import articles, topics, wording
from procurement_env.drafting.provisions import AMENDMENTS, EXHIBIT
from procurement_env.drafting.templates import fill, unmarked

PAGE_CHARACTERS = 3_000
WRAPPED = 0.25
BARE_CLAUSES = 0.2
HALF_YEAR = 6  # months; each amendment is signed in its own half of the next year
KEY_ARTICLES = ("confidentiality", "indemnity", "liability")

_LINE = re.compile(r"(.{1,88})(?: |$)")


class Typesetter:
    """One choice of layout, applied to one outline."""

    def __init__(self, drafter: Drafter, dice: Dice) -> None:
        self.drafter, self.dice, self.kinds = drafter, dice, wording("documents")
        profile, self.slots = drafter.profile, drafter.setting.slots
        self.article_style = self.pick_style("article_styles")
        self.footer = self.pick_style("footers") if dice.chance(profile.furniture) else ""
        self.wrapped = not profile.plain and dice.chance(WRAPPED)
        self.headed = profile.plain or not dice.chance(BARE_CLAUSES)
        self.capitals = dice.chance(profile.capitals)
        self.titles: dict[str, str] = {}
        self.numbers: dict[str, tuple[int, str]] = {}

    def pick_style(self, name: str) -> str:
        styles: list[str] = self.kinds[name]
        style = self.dice.pick(styles if self.drafter.test else styles[:-1])
        self.drafter.styles.append(style)
        return style

    def typeset(self) -> str:
        outline = self.drafter.outline
        documents = {name: self.number(name, names) for name, names in outline.documents.items()}
        lead = next(iter(documents))
        if EXHIBIT in outline.clauses:
            title = self.dice.pick(self.kinds["exhibit_titles"])
            documents[lead].append(self.label(f"EXHIBIT A - {title}", lead, title, "A.", outline.clauses[EXHIBIT]))
        for name in AMENDMENTS:
            if name in outline.clauses:
                self.titles[name] = f"Amendment No. {name[-1]}"
                documents[name] = [self.label("", name, "", "1.", outline.clauses[name])]
        for clause in self.drafter.by_topic.get("key_clauses_survive", ()):
            clause.figure = self.survivors(clause)
        return "\n\n\n".join([self.document(name, parts, lead=name == lead) for name, parts in documents.items()])

    def number(self, document: str, names: list[str]) -> list[tuple[str, list[Clause]]]:
        self.titles[document] = self.kinds["documents"][document]["title"]
        parts: list[tuple[str, list[Clause]]] = []
        library, filled = articles(), self.drafter.outline.clauses
        for name in names:
            if clauses := filled[name]:
                number, heading = self.numbers[name] = len(parts) + 1, self.dice.pick(library[name].headings)
                line = self.article_style.format(number=number, heading=heading, upper=heading.upper())
                parts.append(self.label(line, document, heading, f"{number}.", clauses))
        return parts

    def label(
        self, line: str, document: str, article: str, prefix: str, clauses: list[Clause]
    ) -> tuple[str, list[Clause]]:
        for at, clause in enumerate(clauses, 1):
            clause.document, clause.article, clause.number = document, article, f"{prefix}{at}"
        return line, clauses

    def survivors(self, clause: Clause) -> str:
        """The articles that a survival clause lists. A list that falls short is as long as one that does not."""
        dice, listed = self.dice, list(KEY_ARTICLES)
        others = dice.shuffled(("disputes", "compliance"))
        if not (clause.terms and clause.terms["key_clauses_survive"]):
            listed[dice.between(1, 2)] = others.pop()
        listed += others[: dice.between(0, 1)]
        if self.drafter.profile.plain or not all(name in self.numbers for name in listed) or dice.chance(0.25):
            names = [wording("frames")["survivors"][name] for name in listed]
            return f"the provisions on {', '.join(names[:-1])} and {names[-1]}"
        style = "{0}" if dice.chance(0.6) else "{0} ({1})"
        names = [style.format(*each) for each in sorted(self.numbers[name] for name in listed)]
        return f"Sections {', '.join(names[:-1])} and {names[-1]}"

    def document(self, name: str, parts: list[tuple[str, list[Clause]]], *, lead: bool) -> str:
        slots, dice, kinds = self.slots, self.dice, self.kinds
        slots["title"] = self.titles[name]
        own = lead or name in AMENDMENTS
        slots["A"], slots["A^"] = ("this Agreement", "This Agreement") if own else ("the Agreement", "The Agreement")
        if name in AMENDMENTS:
            month = wording("names")["months"][AMENDMENTS.index(name) * HALF_YEAR + dice.between(0, HALF_YEAR - 1)]
            slots["later"] = f"{dice.between(1, 28)} {month} {int(slots['year']) + 1}"
        kind = "preambles" if lead else "amendment_preambles" if name in AMENDMENTS else "annex_preambles"
        blocks = [Clause("", fill(dice.pick(kinds[kind]), slots, dice))]
        if lead:
            blocks.append(Clause("", fill(kinds["documents"][name]["recital"], slots, dice)))
        for line, clauses in parts:
            if line:
                blocks.append(Clause("", line))
            for clause in clauses:
                self.render(clause)
            blocks += clauses
        blocks.append(Clause("", fill(dice.pick(kinds["signatures"]), slots, dice)))
        return f"===== {name}: {self.titles[name]} =====\n\n" + unmarked("\n\n".join(self.lay_out(blocks)))

    def render(self, clause: Clause) -> None:
        slots = self.slots
        slots["n"] = clause.figure
        if target := clause.target:
            slots["target"] = "Exhibit A" if target.number[0] == "A" else target.number
        text = clause.text.format_map(slots)
        if text[0] == '"' or not self.headed:
            clause.heading = clause.heading if text[0] == '"' else ""
            clause.text = f"{clause.number} {text}"
            return
        if self.capitals and clause.terms and topics()[clause.topic].get("capitals") and not clause.target:
            text = text.upper()
        clause.text = f"{clause.number} {clause.heading}. {text}"

    def lay_out(self, blocks: list[Clause]) -> list[str]:
        """Wrap the lines and break the pages, mid-sentence if that is where a page ends."""
        shown = [block.text for block in blocks]
        if self.wrapped:
            shown = [text if "\n" in text else "\n".join(_LINE.findall(text)) for text in shown]
        if self.footer:
            pages, page, used = sum(map(len, shown)) // PAGE_CHARACTERS + 1, 1, 0
            for at, text in enumerate(shown):
                used += len(text)
                if used >= page * PAGE_CHARACTERS:
                    footer = self.footer.format(page=page, pages=pages)
                    start = max(len(text) - (used - page * PAGE_CHARACTERS), 60)
                    cut = text.find("\n" if self.wrapped else " ", start) if blocks[at].number else -1
                    shown[at] = f"{text}\n\n{footer}" if cut < 0 else f"{text[:cut]}\n\n{footer}\n\n{text[cut + 1 :]}"
                    page += 1
        for block, text in zip(blocks, shown, strict=True):
            block.shown = text
        return shown
