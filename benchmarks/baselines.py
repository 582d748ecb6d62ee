"""The common ways to write papers and to find conflicts. They are slow, so each is timed on a sample."""

import json
import time
from itertools import islice
from random import Random
from statistics import mean

SAMPLE = 200
PAPER = "MERGE (paper:Paper {id: $id}) SET paper += $properties"
VENUE = "MERGE (venue:Venue {id: $venue}) MERGE (paper)-[:PUBLISHED_IN]->(venue)"
AUTHOR = """MERGE (author:Author {id: person.id}) SET author.name = person.name
    MERGE (author)-[place:AUTHORED]->(paper) SET place.affiliations = person.affiliations"""
CITATION = "MATCH (cited:Paper {id: key}) MERGE (paper)-[:CITES]->(cited)"
OF_PAPER = "MATCH (paper:Paper {id: $id})"
WHOLE = f"""{PAPER} {VENUE} FOREACH (person IN $authors | {AUTHOR})
    WITH paper UNWIND $references AS key {CITATION}"""
PAIR = """MATCH (reviewer:Reviewer {conference: $conference, id: $reviewer})-[:IS|MAY_BE]->(person)
    MATCH (:Submission {conference: $conference, id: $paper})<-[:WROTE|MAY_HAVE_WRITTEN]-(author)
    RETURN person = author
      OR EXISTS { (person)-[:AUTHORED]->(work WHERE work.year >= $since)<-[:AUTHORED]-(author) }
      OR EXISTS {
        (person)-[ours:AFFILIATED_WITH]->()<-[theirs:AFFILIATED_WITH]-(author)
        WHERE ours.last_year >= $since AND theirs.last_year >= $since
      } AS conflict"""


def merge_seconds(graph, file):
    """For a paper: in one transaction, and in one for each of its nodes and relationships.

    Copies of the file's papers are left in the graph. The first half of each sample warms Neo4j up.
    """
    with file.open(encoding="utf-8") as lines:
        rows = [*map(json.loads, islice(lines, 2 * SAMPLE))]

    def whole(paper):
        graph.write_together([WHOLE], paper)

    def piecemeal(paper):
        for query in (PAPER, f"{OF_PAPER} {VENUE}"):
            graph.write_together([query], paper)
        for person in paper["authors"]:
            graph.write_together(
                [f"{OF_PAPER} WITH paper, $person AS person {AUTHOR}"], paper | {"person": person}
            )
        for key in paper["references"]:
            graph.write_together([f"{OF_PAPER} WITH paper, $key AS key {CITATION}"], paper | {"key": key})

    return [
        _mean_seconds(write, [_copy(row, write.__name__) for row in rows]) for write in (whole, piecemeal)
    ]


def pair_seconds(graph, conference, since):
    """For one submission and one reviewer."""
    papers, reviewers = (
        graph.ids(name, conference=conference) for name in ("named/submission_ids", "named/reviewer_names")
    )
    draw, fixed = Random(0), {"conference": conference, "since": since}
    pairs = [
        fixed | {"paper": draw.choice(papers), "reviewer": draw.choice(reviewers)} for _ in range(10 * SAMPLE)
    ]
    return _mean_seconds(lambda pair: graph.read_text(PAIR, pair), pairs), len(papers), len(reviewers)


def _copy(row, mark):
    return row | {
        "id": f"{mark} {row['id']}",
        "properties": {name: row[name] for name in ("title", "abstract", "year", "doi")},
        "authors": [author | {"id": f"{mark} {author['name']}"} for author in row["authors"]],
    }


def _mean_seconds(work, items):
    seconds = []
    for item in items:
        started = time.perf_counter()
        work(item)
        seconds.append(time.perf_counter() - started)
    return mean(seconds[len(seconds) // 2 :])
