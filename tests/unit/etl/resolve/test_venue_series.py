"""The editions of a conference and the volumes of a serial, as each source writes them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.venues.casing import ordinary_case
from collegium.etl.resolve.venues.directory import VenueDirectory
from collegium.etl.resolve.venues.mentions import Printed, listed_mention, paper_mentions
from collegium.etl.resolve.venues.series import Series, series
from collegium.tables.records import Paper, Venue

KILNS = "International Conference on Tunnel Kiln Engineering"
EDITIONS = [
    f"2023 IEEE/ACM 45th {KILNS} (ICKE)",
    f"ICKE 2021 - 2021 IEEE {KILNS} (ICKE)",
    f"Proceedings. 26th {KILNS} (IEEE Cat. No.04CB37002)",
    "Tunnel Kiln Engineering, 2007. ICKE 2007. 29th International Conference on",
    f"ICKE '19: Proceedings of the Forty-First ACM SIGPOT {KILNS}",
    f"Proceedings of the 2018 {KILNS} - ICKE '18",
    f"Proceedings of the 9th {KILNS} and the 3rd Symposium on Glazes (Volume 1: Long Papers)",
    "Tunnel Kiln Engineering",
    "Kiln Engineering – ICKE 2020",
    "Tunnel Kiln Engineering: 31st International Conference, ICKE 2019, Oslo, Norway, July 15, 2019, Part I",
    f"45th {KILNS}, ICKE 2023, Melbourne, Australia, May 14-20, 2023",
    f"Proceedings of the 2016 {KILNS}, Austin, TX, USA, October 24-28, 2016",
    "ICKE (2)",
    "ICKE",
    f"Proceedings - 2018 {KILNS}, ICKE 2018 - Conference Proceedings",
    f"Proceedings - {KILNS}",
    f"2019 41ST {KILNS.upper()} (ICKE 2019), VOLS 1-3",
    "KILN ENGINEERING - ICKE 2018, PT II",
    "2022 IEEE Symposium on Tunnel Kilns Engineering (ICKE)",
]
OTHERS = [
    f"2023 45th {KILNS}: Companion Proceedings (ICKE-Companion)",
    f"Companion Proceedings of the 44th {KILNS} (ICKE '22)",
    f"ICKE '20: 42nd {KILNS}, Workshops, Seoul, South Korea, 27 June - 19 July, 2020",
    f"45th {KILNS}, ICKE 2023, Oslo, Norway, May 14-20, 2023, Companion Volume",
    f"2015 {KILNS} Workshop (ICKE 2015)",
    f"Extended Abstracts of the 2021 {KILNS}",
    f"2025 47th {KILNS}: Kilns in Practice (ICKE-KIP)",
    f"Proceedings of the 5th {KILNS}: System Demonstrations",
    "2020 International Workshop on Tunnel Kiln Engineering (ICKE 2020)",
    "2021 International Conference on Knowledge Economy (ICKE)",
    "2021 International Conference on Tunnel Knowledge Economy (ICKE)",
    f"2018 {KILNS} (TUNKILN)",
    "Kiln Engineering – ICKE 2020 Workshops",
    "Kiln Engineering – ACKE 2020",
    "ICKE Workshops",
    "ICKE (Companion Volume)",
    "ICKE (KIP)",
    "GLAZE@ICKE",
]


def has_rank(titles, listed=KILNS, acronym="ICKE", **values):
    papers = [Paper.parse({"title": "A", "venue": title, "type": "conference"} | values) for title in titles]
    row = {"name": listed, "abbreviations": [acronym], "type": "conference", "source": "CCF", "ccf_rank": "A"}
    mentions, ranked = paper_mentions(papers), listed_mention(Venue.parse(row))
    VenueDirectory([]).add([*mentions.values(), ranked])
    return [mentions[Printed.of(paper)].venue is ranked.venue for paper in papers]


@pytest.mark.parametrize("title", EDITIONS + OTHERS)
def test_only_an_edition_has_the_rank(title):
    assert has_rank([title]) == [title in EDITIONS]


def test_editions_and_others_together():
    # With a namesake, a name without an acronym could be either.
    titles = EDITIONS + [title for title in OTHERS if "TUNKILN" not in title]
    assert dict(zip(titles, has_rank(titles), strict=True)) == {title: title in EDITIONS for title in titles}


def test_the_issn_of_a_book_series_joins_no_conferences():
    assert has_rank(["Kiln Engineering – ICKE 2020", "Glazes – GLZ 2020"], issn="1234-5679") == [True, False]


def test_a_catalogue_of_serials_joins_the_ranked_conference_and_not_its_namesake():
    title = f"Proceedings - {KILNS}"
    rows = [
        {"name": title, "abbreviations": [title], "issn": "1234-5679", "source": "SCImago"},
        {"name": KILNS, "abbreviations": ["ICKE"], "source": "CCF"},
    ]
    serial, ranked = (listed_mention(Venue.parse(row | {"type": "conference"})) for row in rows)
    (namesake,) = paper_mentions([Paper.parse({"title": "A", "venue": f"{KILNS} (TUNKILN)"})]).values()
    VenueDirectory([]).add([namesake, serial, ranked])
    assert serial.venue is ranked.venue is not namesake.venue


def test_a_journal_is_not_the_conference_on_its_subject():
    assert has_rank(["Tunnel Kiln Engineering"], type="article") == [False]


def test_a_well_known_conference_under_the_title_of_its_proceedings():
    titles = ["Advances in Neural Information Processing Systems 30", "NIPS", "NIPS Workshops"]
    assert has_rank(titles, "Conference on Neural Information Processing Systems", "NeurIPS") == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("第十届全国陶瓷学术会议论文集", "全国陶瓷学术会议"),
        ("火与土——2018中国窑炉年会论文集（01隧道窑）", "中国窑炉年会"),
        ("中国陶瓷学会第30届学术年会摘要集-第一分会：釉料", "中国陶瓷学会学术年会"),
        ("二〇一九年全国陶瓷年会论文集(上册)", "全国陶瓷年会"),
        ("中国陶瓷学会2019年会论文集", "中国陶瓷学会年会"),
        ("第十九届中国窑炉大会（CKC 2020）暨第三届釉料论坛论文集", "中国窑炉大会"),
        ("陶瓷研究（第25辑）", "陶瓷研究"),
        ("SHERDS: STUDIES OF OLD POTS, VOL XXXVII, 2015-1", "SHERDS"),
        ("Methods in Glazing, Vol 12: Lead and Tin", "Methods in Glazing"),
        ("Pottery: A Handbook, Vol. 2", "Pottery: A Handbook"),
        ("2019 Design, Firing & Test Conference (DFT)", "Design, Firing & Test Conference"),
    ],
)
def test_the_name_of_the_series(title, name):
    assert series(title).name == name


@pytest.mark.parametrize(
    "name",
    [
        "Ceramics 2000",
        "Journal of Kilns: Conference Series",
        "Proceedings of the Kiln Society",
        "Kiln Research Part II",
        "Glazes (Basel, Switzerland)",
        "Conference on Second Firing",
        "陶瓷论坛",
        "陶瓷教育(上)",
    ],
)
def test_a_name_without_an_edition_stays(name):
    assert series(name) == Series(name)


@pytest.mark.parametrize(
    "name",
    [
        "Journal of Island & Coastal Kilns",
        "IEEE Transactions on VLSI and 3D Printing",
        "Kiln Review A",
        "Kiln Research Part A-Fuels and Flues",
        "Sherds-An International Journal",
        "Revue d Archeologie de la France",
        "BMJ Potter's Health",
        "ACM SIGPOT Notices",
        "Signal Processing II",
        "Antiquity",
        "ICASSP",
    ],
)
def test_capitals_become_ordinary_case(name):
    assert ordinary_case(name.upper()) == name


def test_case_is_kept_where_a_source_chose_it():
    assert ordinary_case("eKiln letters") == "eKiln letters"
    assert ordinary_case("ieee conference on kilns") == "IEEE Conference on Kilns"
    assert ordinary_case("AKE CONFERENCE ON KILNS", {"ake"}) == "AKE Conference on Kilns"
    assert (ordinary_case("CLAY"), ordinary_case("CLAY", periodical=True)) == ("CLAY", "Clay")


PIECES = "Conference|Workshops|on|2020|'19|3rd|ICKE|(|)|, |: | - |Proceedings|of the|Vol 2|May 3"
PIECES += "|第三届|会议|论文集|é"


@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), min_size=1, max_size=10))
def test_any_title_has_a_series_whose_case_alone_is_changed(pieces):
    title = f"{' '.join(pieces)}."
    assert series(title).name.strip()
    shouted = title.encode("ascii", "ignore").decode().upper()
    assert ordinary_case(shouted).upper() == shouted
