# Words around a clause that give way to another, or that override one. $target is the other clause.
deferral:
  - The parties' agreement on this subject is set out in $target.
  - This matter is dealt with in $target, which forms part of $A.
yielding:
  - Except as $target provides otherwise, $clause
  - Subject to $target, which prevails over this clause, $clause
override:
  - Notwithstanding Section $target, $clause
  - Notwithstanding anything to the contrary in Section $target, $clause
  - Notwithstanding Section $target, which this clause overrides, $clause
amendment:
  - 'Section $target of the Agreement is deleted and replaced with the following: "$clause"'
  - 'Section $target of the Agreement is amended to read in its entirety as follows: "$clause"'
  - 'With effect from the date of this Amendment, the following replaces Section $target of the Agreement: "$clause"'
override_headings: [Special Terms, Additional Terms, Further Provisions, Other Matters, Clarification]
amendment_headings: [Amendment, Revised Wording, Replacement Clause]
survivors:
  confidentiality: confidentiality
  indemnity: indemnity
  liability: liability
  disputes: dispute resolution
  compliance: record keeping
months_of_fees:
  - "{} of Fees"
  - the Fees payable for a period of {}
  - a sum equal to {} of the Fees
