// The hashes by which each erased person is recognised.
MATCH (erasure:Erasure)
RETURN erasure.marks AS marks
