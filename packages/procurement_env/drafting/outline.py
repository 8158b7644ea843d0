"""Which documents a package has, which articles each holds, and the neutral clauses that make up its length."""

from collections.abc import Sequence
from operator import attrgetter

from auditgym.dice import Dice
from procurement_env.contract import Clause
from procurement_env.drafting.facts import Deal
from procurement_env.drafting.library import Neutral, articles, definitions, extras, size_of, wording
from procurement_env.drafting.profiles import Profile

FRAME_WORDS = 130  # of a document's preamble, signatures and article headings
WORDS_AN_OPTIONAL_ARTICLE = 330
ROOMY = 1_200  # words that the articles in use can supply by themselves
SHUFFLED = ("ip", "confidentiality", "data", "warranties")


class Outline:
    """`documents` names each document's articles, in order; `clauses` holds each article's clauses."""

    def __init__(self, deal: Deal, profile: Profile, dice: Dice) -> None:
        self.deal, self.dice = deal, dice
        kinds = wording("documents")
        lead = kinds["documents"][deal.document_type]
        annexes = {name: kinds["documents"][name]["own"] for name in _annexes(deal, profile)}
        claimed = [article for own in annexes.values() for article in own]
        closing = [name for name in lead.get("closing", kinds["closing"]) if name not in lead["own"] + claimed]
        reordered = iter(dice.shuffled(name for name in closing if name in SHUFFLED))
        closing = [next(reordered) if name in SHUFFLED else name for name in closing]
        self.documents: dict[str, list[str]] = {
            deal.document_type: [*lead.get("opening", kinds["opening"]), *lead["own"], *closing],
            **annexes,
        }
        self.clauses: dict[str, list[Clause]] = {name: [] for names in self.documents.values() for name in names}

    def add(self, wanted: Sequence[str], clause: Clause) -> None:
        """Put a clause in the first of these articles if there is one, or else in the last."""
        name = wanted[0] if wanted[0] in self.clauses else wanted[-1]
        self.clauses.setdefault(name, []).append(clause)

    def fill(self, words: int, misfiled: list[tuple[str, Clause]]) -> None:
        """Add neutral clauses, each at most once, up to the length. A misfiled clause joins one in its article."""
        dice, library = self.dice, articles()
        names = [name for name in self.clauses if name in library]
        chosen = [clause for name in names for clause in library[name].core]
        drafted = [clause for clauses in self.clauses.values() for clause in clauses]
        drafted += [clause for _, clause in misfiled]
        words -= FRAME_WORDS * len(self.documents) + sum(clause.size for clause in chosen)
        words -= sum([size_of(clause.text) + clause.figure.count(" ") for clause in drafted])
        pool, defined = self._pool(names, words), set[str]()
        while words > 0 and pool:
            extra = pool.pop(int(dice.random() * len(pool)))
            added = [extra, *(definitions()[name] for name in extra.definitions if name not in defined)]
            defined.update(extra.definitions)
            words -= sum([clause.size for clause in added])
            chosen += added
        chosen += [definitions()[name] for name in sorted({n for c in chosen for n in c.definitions} - defined)]
        self._arrange(chosen, misfiled)

    def _pool(self, names: list[str], words: int) -> list[Neutral]:
        """The optional clauses of the articles in use, and of a few more, so that no article is left with just one."""
        deal, library = self.deal, articles()
        present = frozenset(name for name, holds in deal.triggers.items() if holds)
        present |= {"annual_value"} if deal.document_type != "NDA" else set()
        used = [name for name in names if name != "definitions" and (self.clauses[name] or library[name].core)]
        # These two have no place in a contract that lacks their subject.
        idle = [name for name in names if name not in (*used, "definitions", "indemnity", "service_levels")]
        used += self.dice.sample(idle, max(0, words - ROOMY) // WORDS_AN_OPTIONAL_ARTICLE + words // ROOMY)
        return [clause for name in used for clause in extras(name, present)]

    def _arrange(self, chosen: list[Neutral], misfiled: list[tuple[str, Clause]]) -> None:
        dice = self.dice
        opening: dict[str, list[Clause]] = {}
        closing: dict[str, list[Clause]] = {}
        for neutral in sorted(chosen, key=attrgetter("position")):
            forms = neutral.forms
            clause = Clause(neutral.heading, dice.pick(forms) if len(forms) > 1 else forms[0])
            (opening if neutral.core else closing).setdefault(neutral.article, []).append(clause)
        for article, clause in misfiled:
            neighbours = closing.setdefault(article, [])
            if hosts := [each for each in neighbours if not each.topic]:
                host = dice.pick(hosts)
                clause.heading, clause.text = host.heading, f"{host.text} {clause.text}"
                neighbours[neighbours.index(host)] = clause
            else:
                neighbours.append(clause)
        for name, rest in closing.items():
            cut = dice.between(0, len(rest) // 2)
            self.clauses[name] = rest[:cut] + self.clauses[name] + rest[cut:]
        for name, core in opening.items():
            self.clauses[name][:0] = core
        self.clauses["definitions"].sort(key=lambda clause: clause.heading)


def _annexes(deal: Deal, profile: Profile) -> list[str]:
    if not profile.package:
        return []
    with_sla = profile.long and deal.triggers["service_levels"]
    return ["SOW", *["SLA"] * with_sla, *["DPA"] * bool(deal.stated.get("dpa_incorporated"))]
