"""What outlives the contract."""

from collections.abc import Iterator

from procurement_env.reader.contract import Contract
from procurement_env.reader.layout import Sentence
from procurement_env.reader.patterns import Pattern, gap
from procurement_env.reader.statements import Statement, mention
from procurement_env.reader.topics.phrases import EXCEPT

_SURVIVES = Pattern(
    r"\bsurviv(?:e|es|al)\b|\boutl(?:ast|ive)",
    rf"(?:continue|remain|stay)s? {gap(50)}(?:after|beyond|despite|notwithstanding|following) {gap(60)}"
    r"(?:terminat|expir|\bends?\b)",
    rf"(?:terminat|expir|\bends?\b){gap(200)}"
    r"(?:(?:does|shall|will) not (?:affect|end)|continue (?:in|to)|remain (?:in|bound))",
)
_ONLY_A_LICENCE = Pattern(r"licen[cs]es? (?:\w+ ){0,2}?surviv")
_KEY_CLAUSES = (
    Pattern("confiden|non-?disclosure|secre"),
    Pattern("indemn"),
    Pattern(
        r"(?:limit\w*|cap|exclusions?) (?:\w+ ){0,3}?liabilit|allocation of risk",
        r"liabilit(?:y|ies)(?! (?:that|which|accru|incurred|arising))",
    ),
)
_CITED = Pattern(r"(?<![\d.=])\b(\d{1,2}(?:\.\d{1,2})?)(?:(?: (?:to|through) |-)(\d{1,2})\b)?(?! (?:day|month|year))")
_BY_NATURE = Pattern(
    r"nature|intended to|by (?:its|their) terms|should reasonably|implication",
    r"all (?:\w+ )?(?:provisions|obligations|terms)",
)
_NOTHING_ELSE = Pattern(
    r"^(?:only|no (?:provision|clause|term|obligation)s?|nothing|none of)\b(?!.*(?:except|other than))"
)
_NOT_SURVIVING = Pattern(rf"\b(?:{EXCEPT}|all other|no other)\b|; (?:but|the)|, but\b")
_TOPIC_OF_CLAUSE = (
    Pattern(r"confidential"),
    Pattern(r"indemnif|hold \w+ harmless"),
    Pattern(
        r"liabilit\w+ [^.]{0,200}(?:exceed|limited|capped|unlimited)|(?:exceed|maximum|cap on)[^.]{0,80}liabilit",
        r"liable [^.]{0,100}(?:consequential|indirect|more than)",
    ),
)
MOST_SURVIVAL_SENTENCES = 40


def key_clauses_survive(contract: Contract) -> Iterator[Statement]:
    """A real contract may say it in three places, once for each of the clauses."""
    kept = [
        each
        for each in contract.having("surviv", "outlast", "outlive", "continue", "remain", "not affect")
        if _SURVIVES(each.plain) and not _ONLY_A_LICENCE(each.plain)
    ]
    covers = {sentence: _kept_alive(contract, sentence) for sentence in kept[:MOST_SURVIVAL_SENTENCES]}
    lists = [
        each
        for each in covers
        if "surviv" in each.plain + each.clause.headings or len(covers[each]) > 1 or "sections" in each.plain
    ]
    if not lists:
        return
    lists.sort(
        key=lambda each: (-len(covers[each]), "sections" not in each.plain and "surviv" not in each.clause.headings)
    )
    if len(set().union(*(covers[each] for each in lists))) == len(_KEY_CLAUSES):
        yield Statement(True, lists[0])
    elif _NOTHING_ELSE(lists[0].plain) and "section" not in lists[0].plain:
        yield Statement(False, lists[0])
    elif any(_BY_NATURE(each.plain) for each in lists) or not any(covers.values()):
        yield mention(lists[0])
    else:
        yield Statement(False, lists[0], leans_on_silence=True)


def _kept_alive(contract: Contract, sentence: Sentence) -> set[int]:
    """Which of the key clauses the sentence names, in words or by number."""
    plain = _NOT_SURVIVING.compiled.split(sentence.plain)[0] or sentence.plain
    numbers: set[str] = set()
    if "section" in plain or "clause" in plain or "article" in plain or "paragraph" in plain:
        for first, last in _CITED.compiled.findall(plain):
            numbers.update(map(str, range(int(first), int(last) + 1)) if last and first.isdigit() else [first])
    cited = [sentence.clause] if "this section" in plain or "this article" in plain else []
    cited += [
        each
        for each in contract.clauses
        if each.document is sentence.clause.document and not each.exhibit and not numbers.isdisjoint(each.lineage)
    ]
    headings = " ".join(clause.headings for clause in cited if clause is not sentence.clause or len(cited) == 1)
    bodies = " ".join(each.text.lower() for clause in cited for each in clause.sentences if each is not sentence)
    return {
        index
        for index, name in enumerate(_KEY_CLAUSES)
        if name(plain) or name(headings) or _TOPIC_OF_CLAUSE[index](bodies)
    }
