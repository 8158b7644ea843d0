"""When the buyer must pay, what lateness costs, and who bears a move in the exchange rate."""

from collections.abc import Iterator
from itertools import islice

from procurement_env.policy.terms import DAYS_A_MONTH, UNKNOWN, Unknown
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import NUMBER, PERIOD
from procurement_env.reader.parties import BUYER, subject
from procurement_env.reader.patterns import Pattern, any_of, gap, near
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.phrases import ELSEWHERE, MAY, NOT, days, table, unclear, when

MOST_PERIODS = 8
LONGEST_BARE_DEADLINE = 300  # characters: in a longer sentence with no invoice, the period may be for anything

_PAYING = (
    r"pay|pays|paid|payable|payments?|due|settles?|settled|settlement|remit(?:s|ted|tance)?|credit (?:period|terms?)"
)
_OTHER_DOING = any_of(
    "submit|submitted|send|sends|issues?|render|notify|notifies|notice|raise|disputes?(?! )",
    "(?:to|may|must|shall|will) dispute",
    r"(?:shall|will|may|to|must) (?:invoice|deliver|provide|give|tell|credit|query"
    r"|be (?:invoiced|delivered|sent|issued|raised|billed|disputed))",
    "refunds?|refunded|repay|terminate|suspend|cure|remedy|object|overdue|unpaid|fails?|failure|interest|outstanding",
    r"not (?:been )?(?:paid|pay|made|received)|increase|adjust|retain|keep|audit|inspect|report|return",
    r"replace|institute",
)
_VERBS = Pattern(rf"\b(?:(?P<other>{_OTHER_DOING})|(?P<paying>{_PAYING}))\b")
_TERM_OF_CREDIT = Pattern(rf"\bnet[ -]?(?P<net>{NUMBER})(?! ?(?:business|working))(?![\d%,.]\d)|(?P<period>{PERIOD})")
_LEADS_TO_A_DEADLINE = Pattern(
    r"(?:within|later than|\bin|\bnet|\bdue|payable|\bis|\bare|\bbe|\bhas|\bhave|\bof|\bby|before|plus|allowed"
    r"|[:|]|\(\w\)|\bor|\band)"
    r"(?: the| an?| a period of| up to)? ?$"
)
_NOT_A_DEADLINE = Pattern(
    r"^(?:'s?)? ?(?:prior|before|in advance|written|notice|overdue|past|late|period|term|of fees|preceding"
    r"|(?:after|of|from) (?:the |its )?(?:due date|terminat|expir))"
)
_INVOICE = Pattern(r"invoice|\bbill|payment (?:terms?|period)|terms of payment|\bnet \d|statement\b(?! of)")
_OTHER_MONEY = Pattern(
    r"service credit|\bcredits\b|refund|rebate|indemn|underpay|overpay|overcharg|royalt|liquidated|insur",
    r"award|deposit|letter of credit|(?:carriage|freight|duty|postage) (?:pre)?paid|event of default",
    r"subcontractors? ",
)
_PAID_BY_SUPPLIER = Pattern(r"(?:payments?|paid|payable) (?:from|by) SUPPLIER to BUYER (?:shall|will|within|is|are)")
_DISCOUNT = Pattern(r"discount|deduct \d|\d% (?:off|reduction)|early[- ]payment")
_ARGUING = Pattern(r"(?:notify|resolve|notice of)[^.]{0,80}\bdispute\b(?!.*\b(?:shall|will|must) pay)")
_A_MEASURE = Pattern(r"(?:paid|payable) (?:for|in|during|over) (?:an? |the )?(?:period of )?$")
_LIMBS = Pattern(r";|, (?:but|although|and if|or|less)\b|\bprovided that\b")
_MONTH_END = Pattern(r"(?:end|last day|close) of (?:the |each |that )?(?:calendar )?month|month[- ]end|\beom\b")
_ON_RECEIPT = Pattern(
    r"(?:due|payable|pay [\w ]{0,30}?) (?:and payable |in full )?(?:immediately )?(?:up)?on "
    r"(?:receipt|presentation|demand)"
)
_SPEAKS_OF_PAYING = Pattern(
    r"payment (?:terms?|period|schedule)|terms of payment",
    rf"\b(?:pay|paid|payable|payments?|due)\b{near(120)}(?:within \S+ \S* ?days|{ELSEWHERE}|in advance|monthly|\?)",
    rf"invoice{gap(200)}{PERIOD}(?=.*\bpa(?:y|id))",
)


def payment_days(contract: Contract) -> Iterator[Statement]:
    for sentence in contract.having("pay", "paid", " due", "due ", "net ", "net-", "settle", "remit"):
        text = sentence.text.lower()
        if "letter of credit" in text and "days" in text:
            yield mention(sentence)
        if ("invoice" not in text and _OTHER_MONEY(text)) or _PAID_BY_SUPPLIER(sentence.plain):
            continue
        for plain, origin in contract.wordings(sentence):
            if found := _deadlines(plain):
                anchored = _INVOICE(plain) or len(plain) < LONGEST_BARE_DEADLINE
                force = Force.STATED if _INVOICE(plain) else Force.IMPLIED
                yield from (Statement(value, origin, force) if anchored else mention(sentence) for value in found)
                break
        else:
            if _ON_RECEIPT(sentence.plain) and "invoice" in sentence.plain:
                yield Statement(0.0, sentence, Force.IMPLIED)
            elif _SPEAKS_OF_PAYING(sentence.plain):
                yield mention(sentence)


def _deadlines(plain: str) -> list[float | Unknown]:
    """Where a formula leaves a range of days, both ends of it."""
    found: list[float | Unknown] = []
    if not any(map(plain.__contains__, ("day", "week", "month", "net"))):
        return found
    for match in islice(_TERM_OF_CREDIT.compiled.finditer(plain), MOST_PERIODS):
        before, after = plain[: match.start()], plain[match.end() :]
        limb = _LIMBS.compiled.split(before)[-1] + _LIMBS.compiled.split(after)[0]
        if match["period"] and (
            _NOT_A_DEADLINE(after) or not _LEADS_TO_A_DEADLINE(before[-30:].rstrip()) or "year" in match[0]
        ):
            continue
        if _ARGUING(_LIMBS.compiled.split(before)[-1]):
            continue
        if _DISCOUNT(limb) and (" if " in f" {limb}" or " for " in limb or not _is_duty(limb)):
            continue
        if match["net"] or _is_for_paying(plain, match.start(), match.end()):
            found.append(days(match["period"] or f"{match['net']} days"))
    known = [value for value in found if value is not UNKNOWN]
    if known and len(known) == len(found):
        if "later of" in plain or "whichever is later" in plain:
            return [max(known), max(known) + DAYS_A_MONTH if _MONTH_END(plain) or len(known) == 1 else max(known)]
        if _MONTH_END(plain.partition("days")[2][:60]) or "month plus" in plain or "current plus" in plain:
            return [known[0], known[0] + DAYS_A_MONTH]
    return found


def _is_duty(limb: str) -> bool:
    return "shall pay" in limb or "will pay" in limb


def _is_for_paying(plain: str, start: int, end: int) -> bool:
    """Whether the verb that the period belongs to is one of paying, and the payer not the supplier."""
    verbs = list(_VERBS.compiled.finditer(plain, max(start - 260, 0), start))
    verb = verbs[-1] if verbs else _VERBS.compiled.search(plain, end, end + 160)
    if verb is None or not verb["paying"] or _A_MEASURE(plain[max(start - 40, 0) : start]):
        return False
    conditional = plain.startswith(("if ", "where ", "should ")) and "," not in plain[:start]
    payer = subject(plain, verb.start()) if verb[0] in ("pay", "pays", "remit", "settle") else None
    return not conditional and (not payer or BUYER in payer)


_LATE = any_of(
    r"\blate\b|overdue|past[- ]due|unpaid|delinquen|arrears|not (?:been )?(?:paid|made|received)",
    r"fails? to (?:pay|make)",
    r"(?:after|from|past|beyond|misses) (?:the|its|their|a) (?:\w+ )?due date|when due",
    r"(?:does not|doesn't) pay|delay\w* (?:in )?pay|outstanding",
)
_CHARGE = any_of(
    r"\binterest\b(?! in\b)",
    r"(?:late|finance|service|administrative|administration)[- ](?:payment )?(?:fee|charge)",
    "penalty",
    "surcharge",
    r"(?:fee|charge) of (?:[A-Z]{3}=|[\d?])",
)

_CHARGED = any_of(
    r"\b(?:bear|accru|attract|carr|incur|charg|subject to|pay\b|owe|add|claim|entitled to|together with|plus"
    rf"|lev|earn)\w* (?:(?!unpaid|accrued)[\w.%=]+ ){{0,4}}?{_CHARGE}",
    rf"{_CHARGE} (?:\S+ ){{0,8}}?(?:accru|runs?\b|charged|payable|at\b|appl|added|due)",
)

late_payment_charge = table(
    (
        "interest",
        "late ",
        "late-",
        "overdue",
        "past due",
        "past-due",
        "finance charge",
        "service charge",
        "unpaid",
        "delayed",
    ),
    when(
        False,
        rf"\bno (?:\w+ ){{0,3}}?{_CHARGE}(?={gap(160)}{_LATE})|\bno late[- ](?:payment )?(?:fee|charge|interest)",
        rf"{_LATE}{gap(120)}(?:\bno|(?:not|never) "
        rf"(?:bear|accrue|attract|carry|incur|be charged|charge|give rise to)(?: any)?|free of|without) {_CHARGE}",
        r"(?:(?:not|never) (?:\w+ ){0,3}?(?:charge|claim|levy|pay|owe)|NEITHER \w+ (?:charge|claim|pay)|waives) "
        rf"(?:\w+ ){{0,4}}?{_CHARGE}(?={gap(120)}{_LATE})",
        rf"{_LATE}{gap(120)}(?:(?:may|shall|will) not charge|without any) {_CHARGE}|no late payment charge",
        rf"{_CHARGE} (?:\w+ )?not (?:accrue|be (?:charged|payable)|apply|run)(?={gap(120)}{_LATE})|interest-free",
    ),
    when(
        True,
        rf"{_LATE}{gap(260)}{_CHARGED}",
        rf"{_CHARGED}{gap(260)}{_LATE}",
        r"(?:late|delayed|overdue) payments? (?:\w+ ){1,4}at [\d.]{1,5}%",
        rf"interest on {_LATE}{near(120)}(?:\bat\b|%)",
        r"\blate[- ](?:payment )?(?:fee|charge)",
    ),
    unclear(r"\binterest (?:at|rate|shall accrue|on)\b"),
    unless=(r"late deliver|deliver\w* late|(?:not|no) [^.;]{0,60}(?<!un)disputed|title,? and interest",),
)

_RATES = any_of(
    r"\b(?:usd|eur|gbp|inr)/[a-z]{3}\b",
    r"exchange[- ]rates?",
    r"rates? of exchange",
    r"currency",
    r"foreign[- ]exchange",
    r"\bfx\b",
    "devalu",
    "depreciat",
)
_MOVES = Pattern(
    rf"(?=.*{_RATES}).*?(?:risk|fluctuat|movement|\bmoves?\b|chang|variation|loss|gain|shortfall|weaken"
    r"|strengthen|falls?\b|rises?\b|swing|differen|shift)"
)
_BEARS = any_of(
    "bears?",
    "carry|carries",
    "absorbs?",
    "assumes?",
    "accepts?",
    "takes?",
    "(?:be|is) (?:solely |alone )?(?:responsible|liable)",
    "make good|makes good",
    "reimburse|compensate|top up",
)


def _borne_by(side: str) -> tuple[str, ...]:
    return (
        rf"{side}(?: alone)? (?:(?:shall|will|must|agrees to) )?(?:alone |solely )?{_BEARS}\b(?! no\b)",
        rf"(?:borne|absorbed|carried|met|paid) (?:\w+ ){{0,2}}?by {side}"
        rf"|(?:for|at|is|are|be) {side}'s (?:\w+ )?(?:account|risk|cost|expense|responsibility)",
        rf"(?:rests?|lies?|falls?|sits?) (?:\w+ )?(?:with|on) {side}|passed (?:\w+ ){{0,3}}?to {side}"
        rf"|for the (?:sole )?account of {side}",
    )


_currency_cases = table(
    ("exchange", "currenc", " fx", "usd/", "eur/", "gbp/", "inr/"),
    when(
        "shared",
        r"(?<!not )(?<!not be )\b(?:shared?|split|divided)\b|equally|equal shares|\bhalf\b|50%|50/50",
        rf"EITHER (?:\w+ )?{_BEARS}",
    ),
    when(
        "buyer",
        *_borne_by("BUYER"),
        rf"SUPPLIER {MAY} (?:\w+ )?(?:increase|adjust|raise|pass|re-?price|add)",
        r"BUYER (?:shall|will|must) pay (?:\w+ ){0,3}(?:difference|shortfall)",
    ),
    when(
        "supplier",
        *_borne_by("SUPPLIER"),
        rf"(?:fees|prices|charges) [^.;]{{0,40}}(?:fixed|{NOT} (?:be )?(?:adjust|chang|increas))",
    ),
    unclear(r"exchange|fluctuat"),
)


def currency_risk(contract: Contract) -> Iterator[Statement]:
    return (each for each in _currency_cases(contract) if _MOVES.compiled.match(each.sentence.plain))
