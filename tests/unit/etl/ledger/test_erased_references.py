"""What the marks of an erased person take out of reference lists, and what they leave."""

import pytest

from collegium.etl.ledger.erase.marks import Erasure
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.resolve.authors.mentions import Mention, Work
from collegium.etl.resolve.authors.spellings import spelling
from collegium.etl.resolve.papers.citation_keys import hashed
from collegium.tables.fields import Person
from collegium.tables.records import Paper, Submission


def erasure(name, key, title="Kilns"):
    work = Work("w", ["w", "10.5555/w", key], 2020, "clay", (), (), [name, "Cy Tull"], title)
    return Erasure.of(Mention.all_of(work, [Person.parse({"name": name})]), namesakes=False)


def scrubbed(erasure, references, cited=(), **more):
    cells = {"title": "Glaze", "authors": "Jo Penn", "references": references, "cited_authors": list(cited)}
    paper = Erasures([erasure]).scrub(Paper.parse(cells | more))
    return [tuple(filter(None, reference)) for reference in paper.references], paper.cited_authors


OAKES, WANG = erasure("Mira Oakes", "oakes|2020|3|41"), erasure("Wei Wang", "wang|2020|3|41")


@pytest.mark.parametrize(
    ("name", "key", "cited"),
    [
        ("Mira Oakes", "oakes|2020|3|41", "Oakes, M. (2020)"),
        ("Wei Wang", "wang|2020|3|41", "Wang, W. (2020)"),
        ("Jürgen van der Möller", "vandermoller|2020|3|41", "Van der Moeller, J. (2020)"),
        ("Ana García-López", "garcialopez|2020|3|41", "Garcia-Lopez, A. (2020)"),
    ],
)
def test_a_reference_to_their_paper_loses_the_name(name, key, cited):
    others = ["Tull, C. (2020)"]
    assert scrubbed(erasure(name, key), [key, "tull|2020|3|50"], [cited, *others]) == (
        [("[erased]|2020|3|41",), ("tull|2020|3|50",)],
        others,
    )


def test_its_doi_tells_where_the_rest_differs():
    assert scrubbed(WANG, [["10.5555/w", "wang|2019|3|41"]])[0] == [("10.5555/w", "[erased]|2019|3|41")]


def test_their_other_works_go_by_the_evidence_and_keep_a_hash():
    book, cited = "oakes|2001|clay", ["Oakes, M. (2001)"]
    gone = [("[erased]|2001|clay", hashed(book))], []
    assert scrubbed(OAKES, [book], cited) == ([(book,)], cited)
    assert scrubbed(OAKES, [book], cited, venue="Clay") == gone
    assert scrubbed(OAKES.sharing([spelling("Mark Oakes")]), [book], cited, venue="Clay") == (
        [(book,)],
        cited,
    )
    assert scrubbed(OAKES.sharing([spelling("Mark Oakes")]), [book], cited, authors="Mira Oakes") == gone
    assert scrubbed(OAKES, [book], authors="Mira Oakes") == gone
    assert scrubbed(OAKES, [["10.5555/b", book]], cited, venue="Clay")[0] == [("10.5555/b", hashed(book))]


def test_a_name_that_only_they_bear_goes_from_any_list():
    both = erasure("Mira J. Oakes", "a").sharing([spelling("Mark Oakes")])
    cited = ["Oakes, M. J. (2001)", "Oakes Mira, J. (2002)", "Oakes, M. (2003)"]
    references, left = scrubbed(both, ["oakes|2001|clay", "oakesmira|2002|clay", "oakes|2003|clay"], cited)
    assert [key for key, *_ in references] == ["[erased]|2001|clay", "[erased]|2002|clay", "oakes|2003|clay"]
    assert left == cited[2:]


def test_others_of_their_surname_stay():
    cited = ["Oakes, T. (2001)", "Wang, W. (2001)"]
    references = ["oakes|2001|clay", "wang|2001|clay"]
    assert scrubbed(OAKES, references, cited, authors="Mira Oakes") == ([(key,) for key in references], cited)
    assert scrubbed(WANG, references, cited) == ([(key,) for key in references], cited)


def test_a_chinese_name_goes_unless_it_may_be_a_namesakes():
    rare, common = erasure("欧阳翀", "a", "窑址研究"), erasure("张伟", "b", "窑址研究")
    assert scrubbed(rare, ["欧阳翀|1999|陶器"])[0][0][0] == "[erased]|1999|陶器"
    assert scrubbed(common, ["张伟|1999|陶器"])[0] == [("张伟|1999|陶器",)]
    assert scrubbed(common, ["张伟|1999|陶器"], venue="Clay")[0][0][0] == "[erased]|1999|陶器"
    assert scrubbed(common.sharing([spelling("张伟")]), ["张伟|1999|陶器"], venue="Clay")[0] == [
        ("张伟|1999|陶器",)
    ]
    assert scrubbed(common, ["张伟|2020|窑址研究", "张玮|2020|陶器"])[0] == [
        ("[erased]|2020|窑址研究",),
        ("张玮|2020|陶器",),
    ]


def test_a_reference_that_a_submission_spells_out_loses_the_name():
    typed = ["Oakes, Mira and Tull, Cy. Kilns. 2020", "Oakes, Tom. Glaze. 2001"]
    kept = Erasures([OAKES]).scrub(Submission.parse({"id": "s", "title": "Ash", "references": typed}))
    assert [reference.key for reference in kept.references] == [
        "[erased] and Tull, Cy. Kilns. 2020",
        typed[1],
    ]
