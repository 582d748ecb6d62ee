"""Countries, by their names and in addresses."""

from collegium.countries import address_country, country_code


def test_countries_are_known_by_their_names_and_from_addresses():
    assert set(map(country_code, ["China", "中国", "中國", "cn", "Peoples R China"])) == {"CN"}
    ends = [
        "Tucson, AZ 85721 USA.",
        "BERKELEY,CA 94720.",
        "Glasgow, SCOTLAND.",
        "Ankara, Turkiye.",
        "DAVIS,CA.",
        "",
    ]
    assert [address_country(f"Univ North, {end}") for end in ends] == ["US", "US", "GB", "TR", None, None]
