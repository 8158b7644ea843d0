"""The easy, medium and hard tasks: what is asked about an invoice, and how the answers are graded."""
