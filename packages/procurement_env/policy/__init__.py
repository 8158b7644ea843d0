"""What a contract says (terms), what the buyer wants (a playbook), and the verdicts that follow (rules)."""
