import json
import time

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.etl.resolve.papers.versions import as_json
from collegium.tables import cells
from collegium.tables.declarations import TABLES
from collegium.tables.records import Bid, Institution, Paper, Patent, Reviewer, Settlement, Submission, Venue
from collegium.tables.values.losses import tolerating

RECORDS = [table.record for table in TABLES.values()]
REQUIRED = {"kind": "paper", "status": "signed"}
ORCID, MISTYPED = "0000-0002-1825-0097", "0000-0002-1825-0098"
padding = st.sampled_from(["", " ", "\xa0", "\t", "\u3000"])
spellings = st.sampled_from(
    "N/A n/a #N/A n.a. NULL null nan <NA> (null) - -- — / ? . 无 （无） 暂无 未知 ＮＵＬＬ unknown".split()
)
placeholders = st.builds("{}{}{}".format, padding, spellings, padding)


def least(record):
    return {name: REQUIRED.get(name, "Kiln") for name in record.required_columns()}


def tolerated(record, **values):
    with tolerating() as losses:
        parsed = record.parse(least(record) | values)
    return parsed, [(loss.column, str(loss.cause)) for loss in losses]


@given(st.sampled_from(RECORDS), st.data())
def test_a_placeholder_is_the_same_as_an_empty_cell(record, data):
    optional = [name for name in record.model_fields if name not in least(record)]
    assume(optional)
    filled = data.draw(st.dictionaries(st.sampled_from(optional), placeholders | st.just(float("nan"))))
    assert record.parse(least(record) | filled) == record.parse(least(record))


@given(st.sampled_from(RECORDS), placeholders, st.data())
def test_a_placeholder_fills_no_required_column(record, nothing, data):
    column = data.draw(st.sampled_from(record.required_columns()))
    with pytest.raises(InputError, match=f"^{column} is missing"):
        record.parse(least(record) | {column: nothing})


@given(st.lists(placeholders | st.just("NA"), min_size=1, max_size=3), st.randoms(), st.booleans())
def test_placeholders_in_a_list_leave_its_other_items(nothings, random, as_text):
    lists = {
        Paper: {"authors": "Ann Lee", "keywords": "glaze", "references": "p1", "issn": "0305-4403"},
        Reviewer: {"affiliation": "North", "domains": "north.example", "collaborators": "Bo Wu (South)"},
        Patent: {"inventors": "Ann Lee", "applicants": "Acme", "applications": "CN1", "family": "lens:1"},
    }
    for record, items in lists.items():
        mixed = {name: random.sample([item, *nothings], len(nothings) + 1) for name, item in items.items()}
        written = {name: ";".join(cell) if as_text else cell for name, cell in mixed.items()}
        assert record.parse(least(record) | written) == record.parse(least(record) | items)


@given(placeholders | st.just("NA"))
def test_a_placeholder_is_no_part_of_a_person_or_of_a_key(nothing):
    parts = dict.fromkeys(("id", "orcid", "email", "affiliations", "other_ids"), nothing)
    authors = [
        {"name": "Ann Lee", **parts},
        {"name": nothing, **parts},
        {
            "given": "Bo",
            "middle": nothing,
            "family": "Wu",
            "affiliations": [{"name": nothing, "ror": nothing}],
        },
        {"name": "Cy Orr", "other_ids": [f"scopus:{nothing}"]},
    ]
    keys = {"id": f"wos:{nothing}", "other_ids": [f"pmid:{nothing}"], "source": "Web of Science"}
    plain = Paper.parse({"title": "Kiln", "authors": "Ann Lee; Bo Wu; Cy Orr", "source": "Web of Science"})
    assert Paper.parse({"title": "Kiln", "authors": authors} | keys) == plain


@pytest.mark.parametrize(
    ("byline", "names"),
    [
        ("NA, NA; null null; Ann Lee <NA> (N/A)", ["Ann Lee"]),
        ("Ann Lee, NA, Bo Wu", ["Ann Lee", "Bo Wu"]),
        ("Ann N/A Lee; Reed, null; None Wu; li nan", ["Ann Lee", "Reed", "Wu", "li nan"]),
        ("Reed, NA, Tull, CY", ["Reed, NA", "Tull, CY"]),
        ("Na; Null; Li Na; Na Na; Null, Bo; NA, Li", ["Na", "Null", "Li Na", "Na Na", "Null, Bo", "NA, Li"]),
        ([{"given": "Li", "family": "NA"}, {"given": "NA", "family": "LI"}], ["Li NA", "NA LI"]),
        ([{"given": "NA", "family": "Reed"}], ["Reed"]),
    ],
)
def test_names_that_look_like_placeholders_are_told_from_them(byline, names):
    assert [author.name for author in Paper.parse({"title": "Kiln", "authors": byline}).authors] == names


@pytest.mark.parametrize(
    ("record", "column", "value"),
    [
        (Reviewer, "country", "NA"),
        (Reviewer, "id", "na"),
        (Reviewer, "email", "na@north.example"),
        (Submission, "id", "NA"),
        (Bid, "paper", "NA"),
        (Bid, "bid", "none"),
        (Settlement, "author_id", ["none"]),
        (Settlement, "same_as", "none"),
        (Paper, "title", "None"),
        (Paper, "keywords", ["Na"]),
    ],
)
def test_a_real_value_that_looks_like_none_stays(record, column, value):
    assert getattr(record.parse(least(record) | {column: value}), column) == value


@pytest.mark.parametrize(
    "email",
    ["NA", "see website", "@", "north.example", "na@na.com", "noemail@example.org", "***@north.example"],
)
def test_what_is_no_address_joins_no_two_reviewers(email):
    ann, bo = (tolerated(Reviewer, name=name, email=email)[0] for name in ("Ann Lee", "Bo Wu"))
    assert (ann.email, ann.key, bo.key) == (None, "Ann Lee", "Bo Wu")
    assert ann.domains == (["north.example"] if "*" in email else [])


@given(st.sampled_from([ORCID, "0305-4403", "052gg0110"]), st.data())
def test_an_identifier_with_one_wrong_digit_is_none(right, data):
    place = data.draw(st.sampled_from([place for place, sign in enumerate(right) if sign.isdigit()]))
    digit = data.draw(st.sampled_from([digit for digit in "0123456789" if digit != right[place]]))
    read = {19: cells.as_orcid, 9: cells.issns_in if "-" in right else cells.as_ror}[len(right)]
    assert read(right)
    assert not read(right[:place] + digit + right[place + 1 :])


def test_a_wrong_check_digit_costs_only_the_identifier():
    wrong = "has a wrong check digit, so it is mistyped or made up"
    submission, lost = tolerated(Submission, authors=[{"name": "Ann Lee", "orcid": MISTYPED}])
    assert [(author.name, author.orcid) for author in submission.authors] == [("Ann Lee", None)]
    assert lost == [("authors", f"'{MISTYPED}' {wrong}")]
    venue, lost = tolerated(Venue, issn="0305-4404, 0305-4403, 0000-0000")
    assert (venue.issn, lost) == ("0305-4403", [("issn", f"'0305-4404' {wrong}")])
    institution, lost = tolerated(Institution, ror="052gg0111")
    assert (institution.key, lost) == ("kiln", [("ror", f"'052gg0111' {wrong}")])


@pytest.mark.parametrize(
    ("cell", "stated", "fee"),
    [
        ("$3,200", None, (3200, "USD")),
        ("$3,200", "CAD", (3200, "CAD")),
        ("3,200 USD", "EUR", (3200, "USD")),
        ("1.500,50 €", None, (1500.5, "EUR")),
        ("1500-2000元", None, (2000, "CNY")),
        ("￥1500", None, (1500, "CNY")),
        ("¥1500", "JPY", (1500, "JPY")),
        ("¥150,000", None, (150_000, None)),
        ("£2,290/$3,190", None, (2290, "GBP")),
        ("1500", None, (1500, None)),
        ("免费", None, (0, None)),
        ("500元/版", None, (None, None)),
        ("€1500 USD", None, (None, None)),
    ],
)
def test_a_fee_gives_its_currency(cell, stated, fee):
    venue, lost = tolerated(Venue, apc=cell, currency=stated)
    assert (venue.apc, venue.currency) == fee
    assert bool(lost) == (venue.apc is None)


@pytest.mark.parametrize(
    ("column", "cell", "value"),
    [
        ("impact_factor", "<0.1", 0.1),
        ("review_weeks", "8 Weeks", 8),
        ("review_weeks", "2 months", 8.7),
        ("review_weeks", "45 days", 6.4),
        ("review_weeks", "较慢，6-8周", 8),
        ("review_weeks", "约3个月", 13),
        ("review_weeks", ">12周", None),
        ("review_weeks", "8 pages", None),
        ("year", "6/7/95", 1995),
        ("year", "6/17/12", 2012),
        ("year", "95/6/7", 1995),
        ("year", "17-Jun-12", 2012),
        ("year", "10/11/12", None),
    ],
)
def test_figures_and_dates_are_read_as_people_type_them(column, cell, value):
    assert getattr(tolerated(Venue, **{column: cell})[0], column) == value


@given(
    st.dates().map(lambda day: day.replace(year=2000 + day.year % 7 * 4)), st.sampled_from("/-."), st.data()
)
def test_a_short_date_never_gives_a_wrong_year(day, mark, data):
    parts = {"y": f"{day:%y}", "m": f"{day:%m}", "d": f"{day:%d}", "M": str(day.month), "D": str(day.day)}
    order = data.draw(st.sampled_from(["ymd", "yMD", "mdy", "MDy", "dmy", "DMy"]))
    assert cells.as_year(mark.join(parts[part] for part in order)) in (day.year, None)


def test_a_bad_item_leaves_the_rest_of_its_list():
    paper, lost = tolerated(
        Paper, authors=[{"email": "a@north.example"}, "Bo Wu"], other_ids="7; pmid:8", references=["a", {}]
    )
    assert [author.name for author in paper.authors] == ["Bo Wu"]
    assert (paper.other_ids, paper.references) == (["pmid:8"], [cells.Reference("a")])
    assert sorted(column for column, _ in lost) == ["authors", "other_ids", "references"]


@pytest.mark.parametrize(
    ("record", "column", "cell"),
    [
        (Paper, "id", ["a"]),
        (Paper, "authors", "Cy Dunn, Di Eck"),
        (Submission, "authors", [{"email": "a@north.example"}, "Bo Wu"]),
        (Submission, "authors", [{"name": "Bo Wu", "affiliations": ["x" * 2_000]}]),
        (Submission, "reviews_needed", "a few"),
        (Reviewer, "max_load", "two"),
        (Reviewer, "affiliation", ["North", {}]),
        (Reviewer, "domains", [{}]),
        (Bid, "bid", ["conflict"]),
    ],
)
def test_a_row_is_refused_if_it_would_be_wrong_without_its_bad_cell(record, column, cell):
    with pytest.raises(InputError, match=f"^{column}"):
        tolerated(record, **{column: cell})


@pytest.mark.parametrize(
    "values", [{"year": "soon"}, {"issn": "0305-4404"}, {"authors": [{"name": "Bo Wu", "orcid": MISTYPED}]}]
)
def test_a_bad_cell_in_what_is_typed_is_an_error(values):
    with pytest.raises(InputError, match=f"^{next(iter(values))}"):
        Paper.parse({"title": "Kiln"} | values)


def test_a_stored_record_opens_as_it_was_kept():
    authors = [{"name": "NA", "orcid": MISTYPED, "email": "NA"}]
    kept = {"id": "NA", "title": "-", "authors": authors, "references": [["a", "b"]], "issn": "0305-4404"}
    assert json.loads(as_json(old := Paper.stored(kept))) == kept
    assert (old.key, Reviewer.stored({"name": "Ann Lee", "email": "NA"}).key) == ("NA", "NA")
    new = Paper.parse(
        {"title": "Kiln", "authors": "Ann Lee", "references": "a", "citations_by_year": "2019:3"}
    )
    assert Paper.stored(json.loads(as_json(new))) == new


@pytest.mark.parametrize("unit", [" ", "1,", "1-", "（(）", "a@", "$", "NA ", "\u0301\u0316"])
def test_a_long_cell_takes_no_quadratic_time(unit):
    text = f"x{unit * (100_000 // len(unit))}!"
    columns = {
        Venue: ("apc", "review_weeks", "impact_factor", "issn", "year", "type"),
        Reviewer: ("email", "orcid"),
        Paper: ("doi", "citations_by_year", "other_ids"),
    }
    start = time.process_time()
    for record, names in columns.items():
        tolerated(record, **dict.fromkeys(names, text))
    assert time.process_time() - start < 5  # a tenth of that is usual, and a quadratic step takes minutes


@pytest.mark.parametrize("year", ["2,001", "2.001", "2\u202f001", "2'001", "2,001.00", "2.001E+03", 2001.0])
def test_a_year_can_be_formatted_as_a_number(year):
    assert TABLES["careers"].record.parse({"author": "ann", "career_start": year}).career_start == 2001


def test_a_rounded_number_is_no_year():
    assert [cells.as_year(text) for text in ("2.00E+03", "2,001,000", "12,001")] == [None] * 3
