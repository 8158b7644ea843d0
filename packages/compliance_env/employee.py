"""How the simulated employee understands a request: which documents does this message ask for?"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from compliance_env.lexicon import Lexicon, Mention, words_of
from compliance_env.rulebook.terms import BILL_KINDS, Terms, vocabulary

HISTORY, APPROVALS = "claim history", "approvals"
SOME_BILL, SOME_APPROVAL, NOTHING = "?bill", "?approval", "?nothing"
REMEMBERED_MESSAGES, REMEMBERED_LENGTH = 256, 200

_SENTENCE = re.compile(r"[.;!?\n]+(?!\d)|\s[-–—]+\s|\b(?:but|however|just|only)\b")
_LETTER = re.compile(r"[^\W\d]")
_NOT = r"(?:do ?n[o']?t|does ?n[o']?t|won'?t|will not|need ?n[o']?t|no longer|never)"
_WAVED_OFF = re.compile(
    rf"\b(?:(?:i|we) {_NOT} (?:need|want|require)|(?<!you ){_NOT} (?:need|bother|worry|send|resend|share|attach)"
    rf"|you {_NOT} (?:need|have to)|no need|not asking|never mind|instead of|rather than|other than|apart from|except"
    r"|ignore|skip|forget|thanks for|thank you for"
    r"|(?<!can )(?<!could )(?<!may )(?:i|we)(?:'ve| already| do| can| have| now)* "
    r"(?:have|got|received|seen|see|reviewed|checked)(?! (?:no|not|to|that|yet)\b))\b"
    r"|^\s*not\b|\bnot (?=the |your |an? )"
)
_SETTLED = re.compile(
    r"\b(?:(?:is|are|looks?|seems?) (?:already |all )?(?:fine|ok|okay|good|in order|on file|attached|received|enough)"
    r"|(?:not|n't) (?:needed|required|necessary|enough|sufficient)|unnecessary)\b"
)
_DENIED_NEED = re.compile(r"^\s*no\b.*\b(?:needed|required|necessary)\b")
_ASKING = re.compile(
    r"\b(?:please|pls|kindly|(?:can|could|would|may) (?:you|i|we)|list|send|share|provide|upload|forward|need)\b"
)
_BACKGROUND = re.compile(r"\s*(?:since|because|as(?! well)|given|although|though|while)\b")
_LIST_JOINT = re.compile(r"\b(?:and|or|nor|plus|also|along with|together with|as well as)\b|[&+/]")
_WITHIN_A_NAME = frozenset(("by", "from", "of", "my", "the", "a", "our", "reporting"))
_LEADS_TO_BACKGROUND = frozenset(("for", "on", "of", "since", "because", "as", "covering", "against", "about", "to"))


class Ear:
    def __init__(self, terms: Terms) -> None:
        stock = vocabulary()["documents"]
        self._bills = {SOME_BILL, *terms.documents_of(*BILL_KINDS)}
        self._approvals = terms.documents_of("approval")
        self._approving = {words_of(each)[0] for each in (*stock["approval"], "mail", "email", "letter")}
        phrases = {NOTHING: ["please note", "note that", "to approve", "can approve", "be approved", "i approve"]}
        history = [*stock["history"], *map(" ".join, product(stock["earlier"], stock["claims"]))]
        phrases |= {HISTORY: history, SOME_APPROVAL: stock["approval"]}
        for key, document in terms.documents.items():
            phrases[key] = [key, terms.document_names[key], *document.words]
            phrases[key] += stock["tax_invoice"] if document.kind == "tax_invoice" else []
            if document.kind == "approval":  # `director approval` is also asked for as `a mail from the director`
                signer = [word for word in words_of(terms.document_names[key]) if word not in stock["approval"]]
                phrases[key] += [" ".join(signer)]
        self._lexicon = Lexicon(phrases | {SOME_BILL: stock["receipt"]})
        self._remembered = lru_cache(REMEMBERED_MESSAGES)(self._hear)

    def asked(self, message: str, receipt: str) -> tuple[str, ...]:
        """The documents asked for. `receipt` is what a plain receipt or bill means for the claim in hand."""
        return (self._remembered if len(message) <= REMEMBERED_LENGTH else self._hear)(message, receipt)

    def named(self, words: list[str], receipt: str) -> Iterator[Mention]:
        """Each document that a text mentions, over all the words that name it, as in `approval from my VP`."""
        runs: list[list[Mention]] = []
        for mention in self._lexicon.find(words):
            if mention.label in (NOTHING, HISTORY):
                continue
            last = runs[-1][-1] if runs else None
            alike = last and (last.label in self._bills) == (mention.label in self._bills)
            if last and alike and _WITHIN_A_NAME.issuperset(words[last.end : mention.start]):
                runs[-1].append(mention)
            else:
                runs.append([mention])
        for run in runs:
            label, start, end = self._narrowed([each.label for each in run])[0], run[0].start, run[-1].end
            # `Dinner without my manager` names a person and no document.
            if label not in self._approvals or not self._approving.isdisjoint(words[start : end + 1]):
                yield Mention(self._meant(label, receipt), start, end)

    def _hear(self, message: str, receipt: str) -> tuple[str, ...]:
        asked: list[str] = []
        background: list[str] = []
        for wanted, aside in _wanted_parts(message.lower().replace("’", "'")):
            for entry in _LIST_JOINT.split(wanted):
                (background if aside else asked).extend(self._subjects(words_of(entry)))
        labels = asked or background
        if any(label in self._approvals for label in labels):
            labels = [label for label in labels if label != SOME_APPROVAL]
        return tuple(dict.fromkeys(self._meant(label, receipt) for label in labels))

    def _subjects(self, words: list[str]) -> list[str]:
        """In `approval for the cab bill`, the bill is not being asked for."""
        mentions = [mention for mention in self._lexicon.find(words) if mention.label != NOTHING]
        if not mentions:
            return []
        first = mentions[0]
        cut = next((at for at in range(first.end, len(words)) if words[at] in _LEADS_TO_BACKGROUND), len(words))
        is_bill = first.label in self._bills
        return self._narrowed([m.label for m in mentions if m.start < cut or (m.label in self._bills) == is_bill])

    def _narrowed(self, labels: list[str]) -> list[str]:
        """`GST receipt` is one document, and so is `approval from your VP`."""
        vague = {SOME_BILL: self._bills - {SOME_BILL}, SOME_APPROVAL: set(self._approvals)}
        distinct = set(labels)
        return [label for label in labels if not vague.get(label, set()) & distinct]

    def _meant(self, label: str, receipt: str) -> str:
        if label == SOME_APPROVAL:
            return self._approvals[0] if self._approvals else "approval"
        return receipt if label == SOME_BILL else label


def _wanted_parts(message: str) -> Iterator[tuple[str, bool]]:
    """The stretches of a message that do not wave a document off, and whether each merely gives background."""
    for sentence in _SENTENCE.split(message):
        waving, asking = False, _ASKING.search(sentence)
        for part in filter(_LETTER.search, sentence.split(",")):
            if waving and not _ASKING.search(part):
                continue
            waving = False
            if wave := _WAVED_OFF.search(part):
                again = _ASKING.search(part, wave.end() + len(" to send"))
                part, waving = part[: wave.start()] + " and " + (part[again.start() :] if again else ""), not again
            elif _DENIED_NEED.search(part):
                continue
            elif (settled := _SETTLED.search(part)) and not _ASKING.search(part, 0, settled.start()):
                part = part[settled.end() :]
            yield part, bool(_BACKGROUND.match(part)) or not asking
