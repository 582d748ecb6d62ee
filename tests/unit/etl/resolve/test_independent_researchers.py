"""What people write who have no institution is no institution, and stays elsewhere are read."""

import pytest

from collegium.etl.resolve.committees.collaborators import collaborator_keys
from collegium.etl.resolve.committees.domains import organisation_domain
from collegium.etl.resolve.committees.stays import stays_in
from collegium.etl.resolve.institutions.addresses import places_in

PLACEHOLDERS = """Independent; Independent Researcher; independent researchers; Independent Scholar (Berlin);
Independent Researcher, Smallville; Independent Researcher, Leeds, United Kingdom; Independent Consultant;
Independent AI Researcher; Independent Research Scientist; Freelance researcher; Self-employed; Unaffiliated;
No affiliation; Not affiliated; Retired; N/A; Investigadora independiente; Chercheur indépendant; 独立研究者;
獨立研究者; 独立学者，北京; 独立研究员（上海）; 自由职业者; 无单位; 个人"""


@pytest.mark.parametrize("text", [text.strip() for text in PLACEHOLDERS.split(";")])
def test_a_placeholder_is_no_institution(text):
    assert places_in(text, whole=False) == places_in(text, whole=True) == ()
    assert not any(collaborator_keys(f"All ({text})"))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Independent University, Bangladesh", "Independent University"),
        ("Retired, North University", "North University"),
        ("Independent Researcher; Corvid Systems", "Corvid Systems"),
        ("自由大学", "自由大学"),
    ],
)
def test_an_institution_beside_a_placeholder_stays(text, name):
    [place] = places_in(text, whole=True)
    assert place.name.startswith(name)


def test_a_placeholder_is_no_domain():
    typed = ["independent-researcher.org", "ann@independentresearcher.com", "unaffiliated.org", "none.com"]
    assert [organisation_domain(domain) for domain in typed] == [None] * 4
    assert [*map(organisation_domain, ["independent.co.uk", "du.edu"])] == ["independent.co.uk", "du.edu"]


@pytest.mark.parametrize(
    ("years", "until"),
    [("", None), ("(until 2019)", 2019), ("(2015–2019)", 2019), ("（至2019年）", 2019), ("(2015-now)", None)],
)
def test_a_stay_has_a_name_a_domain_and_an_end(years, until):
    assert stays_in(f"Corvid Systems <lab.corvid.io> {years}".strip()) == [
        ("corvid syst", "Corvid Systems", until),
        ("=corvid-syst", "Corvid Systems", until),
        ("corvid.io", "Corvid Systems", until),
    ]
