"""A small load links only the references that it can affect, and misses none of them."""

from random import Random

from collegium.etl.link import citations


def test_after_each_small_load_a_full_linking_finds_nothing_to_do(workspace, load, monkeypatch):
    random, read, citing = Random(0), [], citations._affected
    dois = [f"10.1234/{number}" for number in range(70)]

    def paper(number, doi):
        references = [*random.sample(dois, 2), f"p{random.randrange(70)}"]
        row = {"id": f"p{number}", "title": f"Kiln {number} of site{number}", "doi": doi}
        return row | {"year": random.choice([2010, 2020]), "references": references}

    def counted(*arguments):
        read.append(len(rows := [*citing(*arguments)]))
        return rows

    load(papers=[paper(number, dois[number]) for number in range(50)])
    monkeypatch.setattr(citations, "_affected", counted)
    made = 0
    for step in range(8):
        # A new paper, and an old one with another year, other references, and perhaps another's DOI.
        later = [paper(50 + step, dois[50 + step]), paper(random.randrange(50), random.choice(dois))]
        made += load(papers=later).new_citations
        assert read[-1] < 25
        assert citations.link_citations(workspace.graph) == (0, 0)
    assert made > 30
