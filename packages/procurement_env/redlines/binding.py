"""The part of plain wording that binds: affirmative, unhedged, owed by the right party, and not taken back."""

from procurement_env.redlines.grammar import TermGrammar, common


class Unstated(Exception):
    """A redline does not say what it claims to. The message is for the agent."""


def affirmed(text: str, grammar: TermGrammar) -> str:
    """Turn the negatives that a term is normally drafted with, such as "shall not ... without", into positives."""
    for pattern, replacement in grammar.rewrites:
        text = pattern.sub(replacement, text).replace("  ", " ")
    if grammar.conditional:
        text = common().not_without.sub(
            lambda each: f"{'EACH ' * bool(each[1])}shall {each[2].strip()} only with", text
        )
    return text


def binding_part(text: str, grammar: TermGrammar, term: str) -> str:
    """The statements that bind, provided that they state the term and that every other is known to be harmless."""
    if contrary := grammar.never.search(text):
        raise Unstated(f"the wording goes against {term} at {contrary[0][-40:]!r}")
    mains = {each: _main_clause(each, grammar) for each in common().statement_break.split(text)}
    binding = [each for each, main in mains.items() if _binds(main, grammar)]
    stating = [each for each in binding if _states(each, grammar)][:1]
    if not stating:  # it may take several statements, as a mutual indemnity can
        stating = [each for each in binding if any(part.search(each) for part in (grammar.verb, *grammar.needs))]
        if not _states(" ".join(stating), grammar):
            raise Unstated(f"the wording does not state {term} as a binding term")
    for statement, main in mains.items():
        if statement not in stating and not _is_harmless(statement, main, grammar):
            raise Unstated(f"the wording adds something that we cannot verify: {statement[:40]!r}")
    return " ".join(binding)


def _states(text: str, grammar: TermGrammar) -> bool:
    return bool(grammar.verb.search(text)) and all(need.search(text) for need in grammar.needs)


def _is_harmless(statement: str, main: str, grammar: TermGrammar) -> bool:
    """A further duty of the supplier or right of the buyer, a usual exception, or a remark that takes nothing away."""
    patterns = common()
    if patterns.negative.search(main):
        return bool(
            patterns.prohibition.search(main) or grammar.asides.search(main) or _is_sound_exception(statement, grammar)
        )
    if patterns.additions.search(statement):
        return True
    return not (patterns.party_acts.search(main) or patterns.undoing.search(main))


def _binds(main: str, grammar: TermGrammar) -> bool:
    if common().negative.search(main):
        if _is_on_topic(main, grammar) and not grammar.asides.search(main):
            _require_sound_exception(main, grammar)
        return False
    if " may" in main or " can" in main:
        subjects = grammar.permission.findall(main)
        if not all(map(grammar.permits.fullmatch, subjects)) or (not subjects and ("S may" in main or "S can" in main)):
            if subjects != ["B"]:  # a further right of the buyer's takes nothing away
                _require_sound_exception(main, grammar)
            return False
    if grammar.duty and grammar.verb.search(main) and _obligor(main) not in (grammar.duty, "EACH", None):
        return False
    return bool(common().finite_verb.search(main)) and not grammar.hedged.search(main)


def _main_clause(statement: str, grammar: TermGrammar) -> str:
    """A statement without its conditions and provisos, each of which must be of a sound kind."""
    patterns = common()
    while match := patterns.proviso.search(statement):
        before = statement[: match.start()]
        # A proviso runs to the end, unless the main verb is still to come.
        comma = -1 if patterns.finite_verb.search(before) else statement.find(",", match.end() + 1)
        end = comma + 1 if comma >= 0 else len(statement)
        for proviso in patterns.proviso.split(statement[match.start() : end]):
            if len(proviso) > len(", and ") and not _is_sound_exception(proviso, grammar):
                raise Unstated(f"the wording has a proviso that we cannot verify: {proviso.strip()[:40]!r}")
        statement = before + statement[end:]
    conditions = patterns.condition.findall(statement)
    for condition in filter(patterns.contingent.match, conditions):
        is_relevant = any(part.search(condition) for part in (patterns.sound_conditions, grammar.verb, *grammar.needs))
        if not is_relevant or patterns.sweeping.search(condition):
            raise Unstated(f"the wording has a condition that we cannot verify: {condition[:40]!r}")
    return patterns.condition.sub("", statement) if conditions else statement


def _is_on_topic(main: str, grammar: TermGrammar) -> bool:
    """Whether a negative bears on the promise: on its verb, on the clause as a whole, or on all that it is about."""
    if grammar.denied.search(main) or common().back_reference.search(main):
        return True
    return bool(grammar.needs[0].search(main) and (grammar.verb.search(main) or common().exemption.search(main)))


def _is_sound_exception(text: str, grammar: TermGrammar) -> bool:
    return bool(grammar.sound_provisos.search(text)) and not common().sweeping.search(text)


def _require_sound_exception(main: str, grammar: TermGrammar) -> None:
    """A denial or a permission may make an exception such as "this does not limit fraud", but not undo the term."""
    restates_term = all(need.search(main) for need in grammar.needs) and not common().exemption.search(main)
    if restates_term or not _is_sound_exception(main, grammar):
        raise Unstated("the wording denies the term, or leaves it to a party's choice")


def _obligor(main: str) -> str | None:
    """Who promises: the subject, unless it is only the beneficiary, as in "B shall be indemnified by S"."""
    found = common().obligor.findall(main.partition(" only ")[0])
    agents = [agent for agent, _ in found[:2] if agent]
    return agents[0] if agents else found[0][1] if found else None
