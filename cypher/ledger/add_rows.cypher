// Add to what $load gave to the table $kind: more $parts, from the number $first on.
UNWIND range(0, size($parts) - 1) AS at
CREATE (:Ledger:Rows {load: $load, kind: $kind, part: $first + at, data: $parts[at]})
