"""Plant altered copies among real abstracts, and count what `duplicates` lists.

python benchmarks/near_duplicates.py papers.jsonl.gz
"""

import gzip
import json
import random
import re
import sys
import time

from collegium.ml.reviewers.duplicates import near_duplicates

PAPERS, COPIES, KEPT = 2_000, 100, 2 / 3


def altered(paper: dict[str, str], title: str, draw: random.Random) -> dict[str, str]:
    """Under an unrelated title, with a third of its sentences cut and the rest shuffled."""
    sentences = re.split(r"(?<=\. )|(?<=。)(?=.)", paper["abstract"])
    return {"title": title, "abstract": " ".join(draw.sample(sentences, round(KEPT * len(sentences))))}


def main(path: str) -> None:
    draw = random.Random(0)
    with gzip.open(path, "rt") as lines:
        known = [paper for paper in map(json.loads, lines) if len(paper.get("abstract") or "") > 100]
    drawn = draw.sample(known, PAPERS + COPIES)
    papers, others = drawn[:PAPERS], drawn[PAPERS:]
    copies = [altered(paper, other["title"], draw) for paper, other in zip(papers, others, strict=False)]
    started = time.process_time()
    found = {(one, other) for one, other, *_ in near_duplicates(papers + copies)}
    planted = {(place, PAPERS + place) for place in range(COPIES)}
    print(f"Copies found: {len(found & planted)} of {COPIES}, in {time.process_time() - started:.1f} s")
    for one, other in sorted(pair for pair in found if pair[1] < PAPERS):
        print("Also listed:", papers[one]["title"], "|", papers[other]["title"])


if __name__ == "__main__":
    main(sys.argv[1])
