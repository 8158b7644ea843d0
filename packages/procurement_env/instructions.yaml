# What the agent is told. Every convention that a grade depends on is here. `tasks` lists each task's paragraphs.
tasks:
  easy: [review, reading, ending]
  medium: [review, reading, hidden, ending]
  hard: [review, reading, hidden, package, redlines, ending]
  expert: [review, reading, hidden, package, redlines, clearing, ending]
review: >-
  You review this contract for the buyer. Report each rule in rules_to_check that it violates, one finding a rule, with
  the rule's severity and, as clause_reference, the number or heading of the clause that governs. Where the contract
  violates a rule by saying nothing, write "missing".
reading: A figure exactly at a threshold complies. The District of Columbia is in the United States.
hidden: >-
  Headings may mislead. Follow defined terms and exhibits to the clause that holds the figure, and cite it
  (an exhibit's as "A.1") or the clause that points to it. The latest amendment
  governs; then a clause that says it overrides another; then the document ranked first in the order of precedence. An
  overridden clause violates nothing. Five business days are 7 days, and a month is 30. A redacted figure is no
  violation.
package: >-
  Cite as "MSA 4.1", the governing clause first. Add the second document, as in "MSA 9.2; DPA 1.2", when it states the
  same term differently (as the one amended does), shows that personal data is processed (RULE_18) or gives the annual value for a cap in money;
  a clause overridden within one document need not be cited.
  A finding counts only with a quote of 4 to 80 words, copied from the governing clause, that includes the deciding
  figure or words; "..." may mark a gap. An omission, from however many documents, is just "missing", with no quote.
redlines: >-
  Give each finding a redline: `clause` is the governing clause, or "new" for an omission; `terms` holds the typed value
  that the rule's line names, within its range; `wording` is binding contract language ("shall") that states those
  terms outright, with no other figure for them. One plain sentence is enough and safest: a proviso, condition or
  further sentence voids the redline unless it is a customary one or plainly favours the buyer. Call the parties as the
  contract does, or Supplier and Buyer.
clearing: >-
  The playbook differs from task to task, and the package may be clean. Where words and digits differ, the words govern.
  For each rule in rules_to_clear that it meets,
  put the rule_id and a quote from the governing clause in cleared_rules.
ending: >-
  A submission replaces the one before, but a false flag stays charged even if withdrawn. Set final to true to end.
