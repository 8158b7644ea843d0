import pytest

from compliance_env.employee import HISTORY, Ear
from compliance_env.rulebook.shelf import load_policy

EAR = Ear(load_policy().terms)


@pytest.mark.parametrize(
    ("message", "asked"),
    [
        ("Please share manager approval", "manager_approval"),
        ("Please share VP approval for international travel", "vp_approval"),
        ("Could you forward the sign-off from your Vice President?", "vp_approval"),
        ("Do you have a note from your manager for this daytime cab?", "manager_approval"),
        ("Did your supervisor approve this?", "manager_approval"),
        ("I need the approval mail.", "manager_approval"),
        ("Please send the VP approval. The approval must be signed.", "vp_approval"),
        ("Please provide manager approval for the cab bill of Rs. 800", "manager_approval"),
        ("manager_approval", "manager_approval"),
        ("Kindly upload a GST receipt showing the GSTIN and HSN code", "gst_invoice"),
        ("Send a GST-compliant tax invoice", "gst_invoice"),
        ("There is no receipt attached, please send it", "receipt"),
        ("You haven't attached the bill.", "receipt"),
        ("I don't have the receipt yet. Can you send it?", "receipt"),
        ("bill bhej do please", "receipt"),
        ("Can I have the actual bill from the restaurant?", "receipt"),
        ("May I see the manager's note?", "manager_approval"),
        ("Please send your broadband bill", "utility_bill"),
        ("I don't need the receipt, just the manager approval", "manager_approval"),
        ("No need for the GST invoice or the receipt; send the VP's approval", "vp_approval"),
        ("Send the manager approval, not the receipt", "manager_approval"),
        ("Send the GST invoice instead of the plain receipt", "gst_invoice"),
        ("The receipt is fine but I need your manager's approval", "manager_approval"),
        ("Thanks for the receipt. Please also share the manager approval.", "manager_approval"),
        ("I already have the receipt, please send the VP approval", "vp_approval"),
        ("Since the bill is above 2,000, please provide manager approval", "manager_approval"),
        ("Please send the receipt so that I can approve the claim", "receipt"),
        ("Please note that I need the receipt", "receipt"),
        ("Please send the receipt and the manager approval", "receipt manager_approval"),
        ("Please share the receipt and a GST invoice", "receipt gst_invoice"),
        (
            "send receipt, GST invoice, manager approval, VP approval",
            "receipt gst_invoice manager_approval vp_approval",
        ),
        ("Please send the missing document", ""),
        ("Do not send the receipt", ""),
    ],
)
def test_what_a_message_asks_for(message, asked):
    assert EAR.asked(message, "receipt") == tuple(asked.split())


def test_a_plain_bill_is_the_one_that_suits_the_claim():
    assert EAR.asked("Please send the bill", "utility_bill") == ("utility_bill",)


def test_a_request_is_heard_at_the_end_of_the_longest_message():
    assert EAR.asked("a," * 9_990 + " send the receipt", "receipt") == ("receipt",)


@pytest.mark.parametrize("message", ["List your previous reimbursements please", "What have you already claimed?"])
def test_the_history_is_asked_for_in_many_words(message):
    assert EAR.asked(message, "receipt") == (HISTORY,)
