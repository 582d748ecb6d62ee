"""What walks and counts need to know of each type of relationship, which their Cypher calls `r`.

```text
(:Author)-[:AUTHORED]->(:Paper)-[:PUBLISHED_IN]->(:Venue)-[:LISTED_AS]->(:Listing)
(:Paper)-[:CITES | PREPRINT_OF | MAY_DUPLICATE]->(:Paper)
(:Author)-[:COAUTHORED | MAY_DUPLICATE]-(:Author)
(:Author)-[:AFFILIATED_WITH]->(:Institution)-[:PART_OF]->(:Institution)
(:Author)-[:MEMBER_OF]->(:Lab)-[:PART_OF]->(:Institution)
(:Demand)-[:MATCHES | OUTCOME]->(:Lab)-[:PRODUCED]->(:Paper | Output)
(:Author)-[:INVENTED]->(:Patent)<-[:APPLIED_FOR]-(:Institution)
(:Author)-[:WROTE | MAY_HAVE_WRITTEN]->(:Submission)-[:SUBMITTED_TO]->(:Conference)
(:Conference)<-[:SERVES_ON]-(:Reviewer)-[:IS | MAY_BE]->(:Author)
(:Reviewer)-[:IS | MAY_BE]->(:ArchivedAuthor)-[:AUTHORED]->(:ArchivedPaper)
(:ArchivedAuthor)-[:MAY_HAVE_WRITTEN]->(:Submission)
(:Reviewer)-[:SAME_AS | NAMESAKE_OF]->(:Reviewer)
(:Reviewer)-[:BID_ON | CONFLICTS_WITH | CLEARED | WAIVED | PINNED | FORBIDDEN]->(:Submission)
(:Reviewer)-[:ASSIGNED | ALTERNATE | HAD_CHANCE]->(:Submission)-[:SUITS]->(:Venue)
(:Submission)<-[:PANEL]-(:Run)-[:LOAD]->(:Reviewer)
(:Run)-[:RUN_OF | EXPORTED]->(:Conference)<-[:WAITS_AT]-(:WaitingConflict)
```

Relationships have these properties:

- `AUTHORED` and `WROTE` have `position` from 1, `affiliations` as given, the ids of their `institutions`, and
  the `name` and `orcid` on that byline. `AUTHORED` also has `countries`, `email` and `other_ids`, and `WROTE`
  has `emails` and `certain`. In an archive, `places` stands for `affiliations` and `institutions`.
- `COAUTHORED`, stored once for each pair, and `AFFILIATED_WITH` have `papers`, `first_year` and `last_year`.
- `MAY_DUPLICATE` has the `reason` why two records are kept apart, and its `grounds`.
- `PART_OF` between institutions has `inferred` if it was read from a name, and `autonomous` for a campus.
- `MEMBER_OF` has `name`, `orcid`, `email` and `certain` for a member without an id.
- `PRODUCED` has `authors`. It and `INVENTED` have a `basis` if they were inferred for a patent.
- `OUTCOME` has `status`, `note` and `recorded`.
- `SUITS` and `MATCHES` are the best ten, with `score`, `rank` and `weak`.
- `IS` has `basis` and `certain`, and the papers that are `skipped` as repeats or as counting for nobody.
- `BID_ON` has the `bid` as given and its `value`.
- `CONFLICTS_WITH`, one for each reason, has `rule`, `reason`, `notice`, `certain`, `author`, `works`,
  `institution`, `years` and a `digest` of those. `CLEARED` takes its place when it is waived.
- `WAIVED` has `reason`, `by`, `made` and the `grounds` that it covers.
- `PINNED` and `FORBIDDEN` have `after_run`, the latest run at the time.
- `ASSIGNED` and `ALTERNATE` have `run`, `score`, `weak`, `no_papers`, `forced`, `bid`, `cited`, `topics`,
  `terms`, `evidence` and `evidence_scores`. Those of every run are kept.
- `HAD_CHANCE` has the `run`, and the `chance` that `randomized` gave the pair.
- `PANEL` has `score`, `coverage`, `unfilled`, `topics` and `uncovered`. `LOAD` has `papers` and `max_load`.
- `EXPORTED` has `system`, `role`, and the run `since` which it carried the removals.
"""

# The order in which a walk gives its nodes, unless another is asked for.
NATURAL_ORDERS = {
    **dict.fromkeys(("AUTHORED", "WROTE"), "coalesce(r.position, 0)"),
    **dict.fromkeys(("COAUTHORED", "AFFILIATED_WITH"), "-coalesce(r.papers, 0)"),
    **dict.fromkeys(("MATCHES", "SUITS", "ASSIGNED"), "-coalesce(r.score, 0)"),
    "BID_ON": "-coalesce(r.value, 0)",
}
# A reviewer and a submission have a conflict for each reason, so their keys alone do not order the rows.
TIE_BREAKERS = {"CONFLICTS_WITH": "coalesce(r.rule, '') + coalesce(r.reason, '')"}
# The pairs of every run are stored, and a walk follows only those of each role's latest.
CONDITIONS = {
    "ASSIGNED": "EXISTS { (c:Conference {name: n.conference} "
    "WHERE r.run IN coalesce(c.latest_runs, [c.runs])) }"
}
# The steps of the build that derive these types.
BUILT_BY = {"COAUTHORED": "authors", "AFFILIATED_WITH": "authors", "SUITS": "journals", "MATCHES": "labs"}
# The types that everyone may count.
PUBLIC_TYPES = """AUTHORED PUBLISHED_IN CITES PREPRINT_OF LISTED_AS COAUTHORED AFFILIATED_WITH MEMBER_OF
    PRODUCED INVENTED APPLIED_FOR""".split()
