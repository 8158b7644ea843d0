import pytest

from procurement_env.contract import Clause
from procurement_env.grading.citations import parse_citation

PAYMENT = Clause("Payment Terms", "", document="MSA", article="Fees and Payment", number="4.1")
EXHIBIT = Clause("Warranty", "", document="MSA", article="Commercial Terms", number="A.2")
AMENDED = Clause("Revised Wording", "", document="Amendment 2", number="1.1")


@pytest.mark.parametrize(
    ("clause", "right", "wrong"),
    [
        (
            PAYMENT,
            ["4.1", "§4.1(a)", "Section 4", "Payment Terms", "the payment terms clause", "MSA - Fees and Payment"],
            ["4.10", "14.1", "SOW 4.1", "Termination", "missing", "", "1.1 2.1 3.1 4.1 5.1 6.1 7.1", "MSA"],
        ),
        (PAYMENT, ["Clause 4.1 of the Master Services Agreement", "SOW 2.2; MSA 4.1"], ["MSA 2.2; SOW 4.1"]),
        (EXHIBIT, ["A.2", "Exhibit A", "MSA Exhibit A, Section A.2"], ["A.1", "Exhibit B", "2"]),
        (
            AMENDED,
            ["Amendment 2", "Second Amendment, 1.1", "Amendment No. 2 §1.1", "Amendment 2 1.1"],
            ["Amendment 1", "Amendment 1, Section 1.1", "MSA 1.1"],
        ),
    ],
)
def test_references(clause, right, wrong):
    assert [each for each in right + wrong if parse_citation(each).names(clause, package=True)] == right


def test_a_heading_that_is_also_a_documents_name():
    clause = Clause("Data Processing Agreement", "", document="MSA", article="Data", number="9.2")
    assert parse_citation("data processing agreement").names(clause, package=True)
