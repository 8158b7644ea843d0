"""What kind of deal it is, which decides whether some rules apply at all."""

from collections.abc import Iterator
from itertools import islice

from procurement_env.reader.contract import Contract
from procurement_env.reader.patterns import any_of, gap, near
from procurement_env.reader.statements import Statement
from procurement_env.reader.topics.ownership import BACKGROUND
from procurement_env.reader.topics.phrases import NOT, Reader, table, unclear, when

_PERSONAL = (
    r"(?:personal (?:data|information)|personally identifiable|\bpii\b|protected health information|data subjects?)"
)
_HANDLES = any_of(
    "process",
    "access",
    "handl",
    "stor",
    "receiv",
    "collect",
    "shar",
    "hold",
    "host",
    "transfer",
    "disclos",
    "provid",
    "involv",
    "contain",
    "includ",
)

personal_data = table(
    ("personal data", "personal information", "personally", "pii", "protected health", "data subject"),
    when(
        False,
        rf"(?:{NOT} (?:\w+,? ){{0,6}}?{_HANDLES}\w*,? (?:\w+,? ){{0,6}}?|\bno ){_PERSONAL}"
        r"(?!.{0,120}(?:except|other than|unless|outside|without|for any|beyond))",
    ),
    unclear(rf"^(?:if|to the extent|where|should)\b{near(80)}{_PERSONAL}"),
    when(True, rf"{_HANDLES}{gap(120)}{_PERSONAL}", rf"{_PERSONAL}{gap(120)}{_HANDLES}"),
    unclear(_PERSONAL),
    unless=(r'" means|indemni|liab',),
)

_HOSTED = (
    r"(?:\bhost(?:ed|ing)\b|\bhosts?\b[^.;]{0,50}\b"
    r"(?:platform|services?|software|systems?|\w*site|portal|data|application)\b|\bsaas\b"
    r"|software[- ]as[- ]a[- ]service"
    r"|cloud(?:-based)? (?:service|platform|software|application|solution)|online (?:service|platform)"
    r"|subscription service)"
)

hosted_service = table(
    ("host", "saas", "as a service", "as-a-service", "cloud", "online ", "subscription service"),
    when(False, rf"{NOT} (?:\w+ ){{0,4}}?{_HOSTED}|BUYER (?:shall |will )?hosts?|hosts nothing"),
    when(
        True,
        rf"SUPPLIER{near(120)}{_HOSTED}",
        rf"{_HOSTED}{near(120)}SUPPLIER",
        r"hosted (?:service|platform|software|application)|hosting services",
    ),
    unclear(_HOSTED),
)

_MAKES = any_of("creat", "develop", "design", "build", "built", "writ", "prepar", "produc", "configur")

custom_work = table(
    ("deliverable", "work product", "custom", "bespoke", "develop", "creat", "for hire", "design", "build"),
    when(
        False, rf"(?:\bno|not (?:\w+ ){{1,4}}?(?:any )?) ?(?:custom|bespoke) |SUPPLIER (?:shall|will|does) not {_MAKES}"
    ),
    when(
        True,
        r"SUPPLIER (?:shall|will|is to|agrees to|must) (?:\w+,? ){0,3}?"
        rf"(?:create|develop|design|build|write)\b{near(200)}"
        r"(?:(?:for|to) BUYER|deliverable|custom|bespoke|software)",
        rf"(?:deliverables?|work product){near(80)}{_MAKES}",
        rf"{_MAKES}\w* (?:\w+ ){{0,3}}?(?:deliverables|work product)|creation for BUYER|bespoke",
        r"custom(?:-built|-made| software| work| develop)|work product",
    ),
    when(False, r"standard (?:catalogue|products)|off[- ]the[- ]shelf"),
    unclear(r"deliverable"),
)

goods_or_deliverables = table(
    ("deliverable", "goods", "products", "equipment", "hardware"),
    when(
        False,
        r"\bno (?:goods|deliverables|products)\b(?: or \w+)? (?:are|will|shall)",
        r"(?:not|no) (?:\w+ or )?(?:supply|deliver|include|involve) (?:any )?(?:goods|deliverables)",
    ),
    when(
        True,
        r"\b(?:suppl(?:y|ies|ied)|deliver(?:s|ed|y)?|sells?|manufactures?|purchases?|provides?"
        rf"|creates?)\b{near(70)}\b(?:goods|deliverables?|products)\b",
        r"\b(?:the|each|all) \"?(?:goods|deliverables?)\b",
    ),
    unclear(r"\b(?:the products|the equipment|hardware)\b"),
)

background_ip = table(
    ("background", "existing", "supplier ", "independently", "embed", "incorporat"),
    when(
        False,
        rf"(?:not|never) (?:\w+ )?(?:embed|incorporat|includ|contain)\w* (?:\w+ ){{0,2}}{BACKGROUND}"
        r"(?!.{0,100}(?:without|unless))",
        rf"(?:contain|include|embed)s? (?:no|none of) {BACKGROUND}",
    ),
    when(
        True,
        rf"{BACKGROUND}{gap(140)}(?:embed|incorporat|includ\w+ in|contained in|built into|forms? part|used in)",
        rf"(?:embed|incorporat|includ|contain|built on|(?:rel(?:y|ies)|depends?) on){gap(120)}{BACKGROUND}",
    ),
    unclear(r"background (?:ip|intellectual|technology)|pre-? ?existing (?:ip|intellectual|materials|works)"),
    unless=(r'" means',),
)

service_levels = table(
    ("service level", "service-level", "sla", "uptime", "response time", "availability", "kpi"),
    when(False, r"\bno service levels?\b"),
    when(True, r"service[- ]levels?|\bslas?\b|\buptime\b|response times?|\bkpis?\b|availability[^.;]{0,60}%"),
)

_services = table(
    ("services", "software", " service"),
    when(
        True,
        r"\b(?:provid|perform|suppl|licens|deliver|render|host|access)\w*\b[^.;]{0,90}\b(?:services?|software)\b",
        r"\bthe services\b",
    ),
)


def software_or_services(contract: Contract) -> Iterator[Statement]:
    return islice(_services(contract), 1)


TRIGGER_READERS: dict[str, Reader] = {
    "custom_work": custom_work,
    "personal_data": personal_data,
    "hosted_service": hosted_service,
    "goods_or_deliverables": goods_or_deliverables,
    "background_ip": background_ip,
    "service_levels": service_levels,
    "software_or_services": software_or_services,
}
