"""How the contract renews, ends and is suspended, and what outlives it."""

from collections.abc import Iterator

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import PERIOD, PERIODS
from procurement_env.reader.layout import Sentence
from procurement_env.reader.parties import SUPPLIER, subject
from procurement_env.reader.patterns import Pattern, gap, near
from procurement_env.reader.statements import Force, Statement, governing, mention
from procurement_env.reader.topics.phrases import EXCEPT, MAY, NEGATION, NOT, days, notice_days

_RENEWS = r"(?:renew|extend|exten[st]ion|continu|prolong|roll)"
_AUTOMATIC = Pattern(
    rf"\bauto(?:matic(?:ally)?|-)? ?(?:\w+ ){{0,3}}?{_RENEWS}|{_RENEWS}\w* (?:\S+ ){{0,6}}?(?:automatically|by itself|of its own accord|tacitly|without further)",
    r"(?:\b(?:shall|will) (?:\w+ ){0,4}?(?:renew(?:ed)?|extend(?:ed)?|roll)|\brenews|\bextends|\brolls|is (?:renewed|extended))\b"
    rf"{gap(60)}(?:successive|additional|further|another|consecutive|subsequent|year to year|annual|unless|{PERIOD}|renewal (?:term|period))",
    rf"evergreen|(?:year|month)[- ]to[- ](?:year|month)|(?:continu|remain)\w* {gap(60)}for (?:successive|(?:an? )?(?:further|additional)|consecutive|another)",
    rf"(?:thereafter|after that|indefinitely){gap(90)}(?:until|unless) {gap(40)}(?:terminat|cancel|notice)",
    r"automatically by an? (?:renewal|further|new)",
    rf"\b(?:renew|extend)\w*{gap(200)}\b(?:unless|until){gap(160)}noti|\bunless{gap(160)}noti{gap(260)}\b(?:renew|extend)",
    r"(?:new|further|another|renewal) (?:\S+ ){0,2}?(?:term|period) (?:\S+ ){0,4}?(?:begins|starts|follows)",
)
_OPEN_ENDED = Pattern(
    rf"(?:continu|remain)\w* (?:in (?:full )?(?:force|effect)(?: and effect)? )?(?:unless and )?until (?:it is )?(?:terminat|cancel)"
)
_STOPS_RENEWAL = Pattern(
    r"not (?:want|wish) [\w ]{1,40}? to (?:be )?renew|non-? ?renewal|not (?:to |be |wish to |want to |intend to )?(?:renew|extend)|(?:stops?|prevents?|avoids?|declines?|cancels?|opts? out of|blocks?) (?:\w+ ){0,2}?(?:renewal|extension)|opt[- ]out"
)
_NEVER_AUTOMATIC = Pattern(
    rf"{NOT} (?:be )?(?:subject to )?(?:automatic(?:ally)? {_RENEWS}|auto-?renew|{_RENEWS}\w* (?:automatically|by itself))",
    rf"{_RENEWS}\w* only (?:by|if|on|upon|with)|only be (?:renewed|extended)",
)
_BY_CHOICE = Pattern(rf"(?:{MAY}|option to) {near(80)}\b(?:renew|extend)")
_SOMETHING_ELSE = Pattern(
    r"insurance|polic(?:y|ies)\b|warranty|force majeure|letter of credit|deadline|permits\b|cure period|confidential"
)
_ENDING = Pattern(r"renew|terminat|expir|cancel|\bend\b|such notice|the notice|that notice")
_FOR_CAUSE = Pattern(
    r"\bif\b|in the (?:event|case)|\bwhere\b|\bwhen\b|\bshould\b|breach|default|insolven|bankrupt|force majeure|for cause|fail|following",
    r"change (?:of|in) control|occurrence|\bbecause|as a result|in (?:such|which|that) (?:case|event)|\bthen\b|object|pursuant to|under (?:section|clause)|in accordance with",
)
_UNSTOPPABLE = Pattern(rf"{NOT} (?:\w+ ){{0,3}}?(?:right to )?(?:prevent|stop|opt out|decline)|no (?:right|notice)")


def renewal_notice_days(contract: Contract) -> Iterator[Statement]:
    stems = (
        "renew",
        "exten",
        "evergreen",
        "thereafter",
        "until",
        "successive",
        "roll",
        "to year",
        "to-year",
        "to month",
    )
    for sentence in contract.having(
        *stems, "to-month", "opt out", "another", "additional", "opt-out", "current term", "initial term", "anniversary"
    ):
        plain = sentence.plain
        verb = _RENEWING(plain)
        if sentence.defines and not notice_days(plain) or _SOMETHING_ELSE(plain[: verb.end() + 20] if verb else plain):
            continue
        stopping = _STOPS_RENEWAL(plain)
        if _NEVER_AUTOMATIC(plain) and not (stopping and "unless" not in plain and notice_days(plain)):
            yield Statement(None, sentence, Force.IMPLIED)
        elif _AUTOMATIC(plain) and (stopping or "automatic" in plain or not _BY_CHOICE(plain)):
            yield from _opt_out(contract, sentence)
        elif stopping and "renew" in plain and not sentence.defines:
            yield from _notices(contract, sentence, Force.STATED)
        elif _OPEN_ENDED(plain) or _ENDS_WITH_THE_TERM(plain):
            yield from _notices(contract, sentence, Force.IMPLIED)
        elif _BY_CHOICE(plain) and ("agreement" in plain or "term" in plain or "period" in plain):
            # An option is no automatic renewal. But an excerpt may leave out one that runs on this same notice.
            yield Statement(None, sentence, Force.IMPLIED)
            for value in notice_days(plain) or [UNKNOWN]:
                yield Statement(value, sentence, Force.IMPLIED, only_in_an_excerpt=True)


_RENEWING = Pattern(_RENEWS)
_ENDS_WITH_THE_TERM = Pattern(
    rf"\b(?:terminat(?:e|ed|ion)|cancel\w*){gap(220)}(?:end|expiration|expiry|conclusion|last day) of {gap(30)}(?:current|initial|renewal|original|extension) (?:term|period)",
    rf"(?:end|expiration|expiry) of {gap(30)}(?:current|initial|renewal) term{gap(80)}may (?:terminate|cancel)",
)


def _opt_out(contract: Contract, renewal: Sentence) -> list[Statement]:
    if found := _notices(contract, renewal, Force.STATED):
        return found
    for sentence in contract.beside(renewal, 3):
        if _ENDING(sentence.plain) and (found := _notices(contract, sentence, Force.STATED)):
            return [each._replace(support=(renewal,)) for each in found]
    if _UNSTOPPABLE(renewal.plain):
        return [Statement(0.0, renewal)]
    return [mention(renewal)] if "renew" in renewal.plain or "automatic" in renewal.plain else []


def _notices(contract: Contract, sentence: Sentence, force: Force) -> list[Statement]:
    for plain, origin in contract.wordings(sentence):
        found = notice_days(plain.partition(" unless ")[2]) or notice_days(plain)
        if not found and origin is sentence and (tail := _AFTER_NOTICE(plain)):
            found = [days(tail[1])]
        if found:
            return [Statement(value, origin, force) for value in found]
    return []


_AFTER_NOTICE = Pattern(
    rf"(?:unless|until|if not?){gap(160)}(?:noti|terminat|cancel){gap(160)}(?:least|than|within|:|minimum of) ({PERIOD})(?! (?:term|period|renewal))"
)

_ENDS = (
    r"(?:terminat(?:e|ed|able)|cancel(?:l?ed)?|\bend|ended|bring [\w ]{1,30} to an end|walk away|withdraw from|exit)\b"
)
_MAY_END = Pattern(
    rf"(?:{MAY}|right to){gap(200)}{_ENDS}|unless (?:sooner|earlier) terminated by|(?:wishes|wants|elects|chooses) to terminate|needs (?:no )?(?:grounds|a reason)|terminable|termination (?:for convenience|without cause)[^.]{{0,30}}(?::|\||requires|takes|needs|is )"
)
_NO_CAUSE = Pattern(
    r"NEITHER needs (?:grounds|a reason)|convenience|without (?:\w+ ){0,3}?(?:cause|reasons?)|(?:any|no) reason\b(?! (?:of|other|set|specified))|at will|no-fault|whether or not [\w ]{1,30}(?:breach|default)|need not (?:give|state|have) (?:a|any) reason"
)
_WHAT_ENDS = Pattern(
    r"agreement|contract|order|statement of work|\bsow\b|services|engagement|addendum|\bterm\b|\bsla\b|\bdpa\b|terminate (?:for|on|upon|at|without|with|by)|termination "
)
_NO_SUCH_RIGHT = Pattern(rf"(?:NEITHER (?:may|shall|has|can)|(?:may|shall|can) ?not|no right to) {near(40)}{_ENDS}")
_LISTS_CAUSES = Pattern(
    r"occurrence of|following events|terminate[^;]{0,100}\b(?:if|in the event)\b[^;]{0,20}(?::|\(\w\)|SUPPLIER|BUYER|OTHER)"
)
_AT_ONCE = Pattern(r"immediate|forthwith|without (?:\w+ ){0,2}?(?:notice|warning)|at once|same day")
_AFTER_ENDING = Pattern(
    r"^(?:up)?on (?:any |such )?(?:termination|expir)|^(?:if|where|when|in the event)\b[^,]{0,120}terminat"
)


def convenience_notice_days(contract: Contract) -> list[Statement]:
    """Of rights that stand side by side, the one with the shortest notice is what counts."""
    stems = ("terminat", "cancel", " end ", " end,", " ended", "convenience", "terminable", " exit", "withdraw")
    rights = governing(
        contract, (each for sentence in contract.having(*stems) for each in _right_to_end(contract, sentence))
    )
    timed = [(each.value, index) for index, each in enumerate(rights) if isinstance(each.value, float)]
    return [rights[min(timed)[1]], *(each for each in rights if each.value is UNKNOWN)] if timed else rights


def _right_to_end(contract: Contract, sentence: Sentence) -> list[Statement]:
    plain = sentence.plain
    no_cause = _NO_CAUSE(plain)
    if no_cause and _NO_SUCH_RIGHT(plain) and not notice_days(plain):
        return [Statement(None, sentence, Force.IMPLIED)]
    if not _MAY_END(plain) or not _WHAT_ENDS(plain) or _AFTER_ENDING(plain):
        return []
    listed = no_cause and _LISTS_CAUSES(plain[: no_cause.start()])
    if no_cause and listed and "reason" not in no_cause[0]:
        return [
            Statement(value, sentence)
            for value in notice_days(plain[no_cause.start() :].partition(";")[0]) or [UNKNOWN]
        ]
    if not no_cause or listed:
        if (
            _FOR_CAUSE(plain)
            or _FOR_CAUSE(sentence.clause.heading.lower())
            or "renew" in plain
            or "then-current" in plain
            or plain.endswith(":")
        ):
            return []
        return _notices(contract, sentence, Force.IMPLIED) or ([mention(sentence)] if "at any time" in plain else [])
    found = _notices(contract, sentence, Force.STATED)
    if _AT_ONCE(plain) and not (found and _FOR_CAUSE(plain)):
        return [Statement(0.0, sentence, Force.IMPLIED if _FOR_CAUSE(plain) else Force.STATED)]
    for other in contract.beside(sentence, 1):
        if not found and not _FOR_CAUSE(other.plain) and "renew" not in other.plain:
            found = _notices(contract, other, Force.STATED)
    if found or PERIODS(plain) or "?" in plain or "period" in plain:
        return found or [Statement(UNKNOWN, sentence)]
    return [Statement(0.0, sentence, Force.IMPLIED, leans_on_silence=True)]


_SUSPENDS = Pattern(
    r"\b(?:suspend(?:ed)?|suspends|suspension|(?:withhold|pause|halt|interrupt|disable|stop|cease|cut off|switch off) (?:\S+ ){0,4}?(?:services?|performance|access|work|deliver\w+|supply))\b"
)
_MAY_SUSPEND = Pattern(
    rf"(?:{MAY}|shall not|will not|may not|must not|right to)(?:,[^,]{{1,120}},| \([^()]{{1,80}}\))?[^.;]{{0,50}}$"
)
_UNWARNED = Pattern(
    rf"without (?:\w+ ){{0,4}}?(?:notice|warning|notifying|telling|informing)|immediate|at once|forthwith|no (?:\w+ ){{0,2}}(?:notice|warning)|(?:need not|not (?:required|obliged) to) (?:\w+ ){{0,3}}?(?:noti|warn|tell)",
    r"(?:notif\w+|notice|tell|inform\w*) (?:\w+ ){0,4}?(?:afterwards?|after (?:the suspension|suspending|doing so|the event))|with or without",
)
_WARNED = Pattern(r"notice|notif|\bwarn")
_EMERGENCY = Pattern(
    r"emergenc|security|by law|legal(?:ly)? requir|court order|imminent|exigent|unlawful|illegal|attack|threat|regulator"
)
_CARVE_OUT = Pattern(rf"\b(?:{EXCEPT}|unless|but|although|provided)\b|;|, or (?=immediately|without)")


def suspension_needs_notice(contract: Contract) -> Iterator[Statement]:
    stems = ("suspen", "withhold", "pause", "halt", "disable", " stop ", "cut off", "switch off", "interrupt ")
    for sentence in contract.having(*stems):
        plain = sentence.plain
        verb = _SUSPENDS(plain)
        if not verb or "force majeure" in plain or "beyond" in plain:
            continue
        before = plain[max(verb.start() - 200, 0) : verb.start()]
        if by_supplier := _SUPPLIER_SUSPENDING(plain):
            who = frozenset((SUPPLIER,))
        else:
            who = subject(plain, verb.start())
        if (who and SUPPLIER not in who) or not (by_supplier or _MAY_SUSPEND(before)):
            continue
        main = plain[: verb.end()] + _CARVE_OUT.compiled.split(plain[verb.end() :])[0]
        if NEGATION(before[-30:]):
            yield Statement(True, sentence) if _WARNED(plain) else Statement(None, sentence, Force.IMPLIED)
        elif not who:
            yield mention(sentence)
        elif _UNWARNED(main):
            narrow = _EMERGENCY(main) and not _BROAD(main)
            yield Statement(bool(narrow), sentence, Force.IMPLIED if narrow else Force.STATED)
        elif "where practicable" in plain or "if practicable" in plain:
            yield Statement(UNKNOWN, sentence)
        elif _WARNED(plain):
            yield Statement(True, sentence)
        else:
            yield from _notice_nearby(contract, sentence)


_SUPPLIER_SUSPENDING = Pattern(
    r"suspension [^.;]{0,40}by SUPPLIER|^(?:before|when|if) it [\w ]{0,30}suspends [^,]{0,50}, SUPPLIER"
)


_BROAD = Pattern(r"any reason|discretion|overdue|unpaid|\bpay|\blate\b|any breach")


def _notice_nearby(contract: Contract, sentence: Sentence) -> Iterator[Statement]:
    for other in contract.beside(sentence, 1):
        if _WARNED(other.plain):
            yield Statement(not _UNWARNED(other.plain), other)
            return
    yield Statement(False, sentence, Force.IMPLIED, leans_on_silence=True)


_SURVIVES = Pattern(
    rf"\bsurviv(?:e|es|al)\b|\boutl(?:ast|ive)|(?:continue|remain|stay)s? {gap(50)}(?:after|beyond|despite|notwithstanding|following) {gap(60)}(?:terminat|expir|\bends?\b)",
    rf"(?:terminat|expir|\bends?\b){gap(200)}(?:(?:does|shall|will) not (?:affect|end)|continue (?:in|to)|remain (?:in|bound))",
)
_KEY_CLAUSES = (
    Pattern("confiden|non-?disclosure|secre"),
    Pattern("indemn"),
    Pattern(
        r"(?:limit\w*|cap|exclusions?) (?:\w+ ){0,3}?liabilit|allocation of risk|liabilit(?:y|ies)(?! (?:that|which|accru|incurred|arising))"
    ),
)
_CITED = Pattern(r"(?<![\d.=])\b(\d{1,2}(?:\.\d{1,2})?)(?:(?: (?:to|through) |-)(\d{1,2})\b)?(?! (?:day|month|year))")
_BY_NATURE = Pattern(
    r"nature|intended to|by (?:its|their) terms|should reasonably|implication|all (?:\w+ )?(?:provisions|obligations|terms)"
)
_NOT_SURVIVING = Pattern(rf"\b(?:{EXCEPT}|all other|no other)\b|; (?:but|the)|, but\b")
_TOPIC_OF_CLAUSE = (
    Pattern(r"confidential"),
    Pattern(r"indemnif|hold \w+ harmless"),
    Pattern(
        r"liabilit\w+ [^.]{0,200}(?:exceed|limited|capped|unlimited)|(?:exceed|maximum|cap on)[^.]{0,80}liabilit|liable [^.]{0,100}(?:consequential|indirect|more than)"
    ),
)
MOST_SURVIVAL_SENTENCES = 40


def key_clauses_survive(contract: Contract) -> Iterator[Statement]:
    """A real contract may say it in three places, once for each of the clauses."""
    kept = [
        each
        for each in contract.having("surviv", "outlast", "outlive", "continue", "remain", "not affect")
        if _SURVIVES(each.plain)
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
    elif any(_BY_NATURE(each.plain) for each in lists) or not any(covers.values()):
        yield mention(lists[0])
    else:
        yield Statement(False, lists[0], leans_on_silence=True)


def _kept_alive(contract: Contract, sentence: Sentence) -> set[int]:
    """Which of the key clauses the sentence names, in words or by number."""
    plain = _NOT_SURVIVING.compiled.split(sentence.plain)[0] or sentence.plain
    numbers = []
    if "section" in plain or "clause" in plain or "article" in plain or "paragraph" in plain:
        for first, last in _CITED.compiled.findall(plain):
            numbers += map(str, range(int(first), int(last) + 1)) if last and first.isdigit() else [first]
    cited = [sentence.clause] if "this section" in plain or "this article" in plain else []
    cited += [
        each
        for each in contract.clauses
        if each.document is sentence.clause.document and not each.exhibit and any(map(each.lies_in, numbers))
    ]
    headings = " ".join(clause.headings for clause in cited if clause is not sentence.clause or len(cited) == 1)
    bodies = " ".join(each.text.lower() for clause in cited for each in clause.sentences if each is not sentence)
    return {
        index
        for index, name in enumerate(_KEY_CLAUSES)
        if name(plain) or name(headings) or _TOPIC_OF_CLAUSE[index](bodies)
    }
