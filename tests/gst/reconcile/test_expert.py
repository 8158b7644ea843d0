from datetime import date
from math import fsum

import pytest

from auditgym.agents import play, scripted
from auditgym.dice import Dice
from auditgym.keys import TaskKey
from gst_env.plugin import PLUGIN
from gst_env.reconcile.blocked import blocked_as
from gst_env.reconcile.engine import reconcile
from gst_env.reconcile.expert import events
from gst_env.reconcile.expert.ledger import Ledger
from gst_env.reconcile.expert.month import CLAIMED_KINDS, HELD_KINDS, ORDINARY
from gst_env.reconcile.expert.stock import stock
from gst_env.reconcile.task import answer

DOMAIN = PLUGIN.load()
KEYS = [TaskKey("expert", split, index) for split in ("train", "test") for index in range(40)]

# What each event is meant to come to, stated apart from the engine: (reason, in the books, in GSTR-2B).
AGREED = ("agreed", True, True)
UNREPORTED, UNBOOKED = ("not_reported", True, False), ("not_booked", False, True)
SUPERSEDED = ("superseded", False, True)
INTENDED = {
    events.ordinary: [[AGREED]],
    events.retyped: [[AGREED]],
    events.rounded: [[AGREED]],
    events.other_gstin: [[AGREED]],
    events.debit_note: [[AGREED]],
    events.filed_late: [[AGREED]],
    events.old_bill: [[AGREED]],
    events.lookalike_purchase: [[AGREED]],
    events.misbooked_value: [[("lower_amount", True, True)]],
    events.misbooked_heads: [[("wrong_heads", True, True)]],
    events.booked_twice: [[AGREED, ("duplicate", True, False)]],
    events.standing_order: [[AGREED, AGREED], [UNREPORTED, UNBOOKED]],
    events.shared_number: [[AGREED, UNREPORTED], [UNREPORTED, UNBOOKED]],
    events.credit_note: [[("credit_note", True, True)]],
    events.one_sided_credit_note: [[("credit_note", False, True)], [UNREPORTED]],
    events.amended: [[AGREED, SUPERSEDED], [("lower_amount", True, True), SUPERSEDED]],
    events.not_yet_filed: [[UNREPORTED], [("later_period", True, True)]],
    events.not_filed: [[UNREPORTED]],
    events.not_booked: [[UNBOOKED]],
    events.blocked_purchase: [[("blocked", True, True)], [("blocked", True, False)]],
    events.hotel_stay: [[AGREED], [("place_of_supply", True, True)]],
    events.stale_bill: [[("time_limit", True, True)], [("time_limit", True, False)]],
}


def played(key, actions):
    return play(DOMAIN.start(key), scripted(actions))


def with_kind(kind):
    return next((key, item) for key in KEYS for item in DOMAIN.case(key).items if item.kind == kind)


def changed(key, item, **changes):
    case = DOMAIN.case(key)
    verdicts = [each.verdict._replace(**changes) if each is item else each.verdict for each in case.items]
    return played(key, answer(verdicts, case.total)).result


@pytest.mark.parametrize("event", [events.ordinary, *dict.fromkeys(events.EVENTS)])
def test_the_engine_finds_what_each_event_means(event):
    for trial in range(60):
        ledger = Ledger(Dice(trial), stock(held_out=True), 10)
        event(ledger)
        outcomes = reconcile([document for _, document in ledger.books], ledger.portal, ledger.filing)
        assert [(each.reason, bool(each.books), bool(each.portal)) for each in outcomes] in INTENDED[event]


def test_every_wording_says_whether_it_is_blocked():
    goods = stock(held_out=True)
    for purchase in (*goods.everyday, *goods.blocked, *goods.lookalikes, *goods.on_site):
        assert {blocked_as(wording) for wording in purchase.wordings} == {purchase.under if purchase.blocked else None}


def test_months_keep_within_their_sizes_and_dates_and_show_every_kind():
    cases = list(map(DOMAIN.case, KEYS))
    for case in cases:
        assert all(10 <= sum(row[0] == side for row in case.documents) <= 200 for side in "BG")
        assert max(document.day for document in case.documents.values()) < case.filing.filed_on <= date(2026, 9, 30)
    assert {item.kind for case in cases for item in case.items} == {*HELD_KINDS, *CLAIMED_KINDS, ORDINARY}


def test_the_reference_agent_solves_every_month_from_its_text():
    assert {play(DOMAIN.start(key), DOMAIN.reference).score for key in KEYS} == {1}


@pytest.mark.parametrize("decision", ["claim", "defer", "refuse"])
def test_one_decision_for_everything_earns_nothing_even_with_the_right_pairs(decision):
    for key in KEYS[:10]:
        verdicts = [item.verdict._replace(decision=decision) for item in DOMAIN.case(key).items]
        episode = played(key, answer(verdicts, 0))
        assert (episode.score, round(fsum(episode.rewards), 4)) == (0, 0)


@pytest.mark.parametrize(("kind", "side"), [("blocked", "books"), ("duplicate", "books"), ("superseded", "gstr2b")])
def test_credit_wrongly_claimed_is_reported_in_rupees(kind, side):
    key, item = with_kind(kind)
    result, row = changed(key, item, decision="claim"), getattr(item.verdict, side)
    assert result["metrics"] == {
        "credit_wrongly_claimed": DOMAIN.case(key).documents[row].tax / 100,
        "credit_wrongly_forgone": 0,
    }
    assert [name for name, right in result["outcomes"].items() if not right] == [kind]
    assert result["evidence"][0].startswith(row)


def test_a_deferred_invoice_is_credit_forgone_and_a_deferred_credit_note_is_credit_claimed():
    key, item = with_kind("retyped_number")
    assert list(changed(key, item, decision="defer")["metrics"].values()) == [0, item.credit / 100]
    key, item = with_kind("credit_note")
    assert list(changed(key, item, decision="defer")["metrics"].values()) == [-item.credit / 100, 0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "needs `decisions`"),
        ({"decisions": [{"decision": "claim"}]}, "needs `books`"),
        ({"decisions": [{"books": "G1", "decision": "claim"}]}, "such as B1"),
        ({"decisions": [{"gstr2b": 10**5000, "decision": "claim"}]}, "such as G1"),
        ({"decisions": [{"books": "B1", "gstr2b": row, "decision": "claim"} for row in ("G1", "G2")]}, "two entries"),
        ({"decisions": [{"books": "B1", "decision": "claim"}], "total_credit": "5 or 6"}, "one amount"),
    ],
)
def test_a_malformed_answer_is_explained_and_changes_nothing(fields, message):
    episode = DOMAIN.start(KEYS[0])
    before = episode.observe()["undecided_rows"]
    step = episode.step({"action_type": "reconcile", **fields})
    assert message in step.observation["error"]
    assert (step.reward, step.observation["undecided_rows"]) == (-0.1, before)


def test_progress_is_paid_once_and_a_new_partner_frees_the_old():
    episode = DOMAIN.start(KEYS[0])
    steps = [
        episode.step({"action_type": "reconcile", "decisions": [{"books": "b1", "gstr2b": row, "decision": "Claim"}]})
        for row in ("G1", 2)
    ]
    assert steps[0].reward > steps[1].reward == 0
    assert steps[0].observation["undecided_rows"] == steps[1].observation["undecided_rows"]
