// Keep the $marks by which an erased person is recognised.
CREATE (:Ledger:Erasure {made: toString(date()), marks: $marks})
