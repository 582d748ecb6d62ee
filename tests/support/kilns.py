"""A small literature for an editor, with an old tie, a conflict, a team and someone who has retired."""

TITLE = "Glazed pottery from wood-fired kilns"
_PEOPLE = {
    "quill": ("Mara Quill", "Harbour University, Norway"),
    "oakes": ("Tobin Oakes", "Fjord University, Norway"),  # wrote with Quill until 2015
    "pryce": ("Isolde Pryce", "Moor University, France"),  # wrote with Quill in 2023
    "renn": ("Caspar Renn", "Delta University, Japan"),  # with the next two, one team
    "sorley": ("Edda Sorley", "Delta University, Japan"),
    "tarn": ("Fenwick Tarn", "Delta University, Japan"),
    "ulric": ("Greta Ulric", "Plain University, Kenya"),  # stopped in 2010
    "vance": ("Hollis Vance", "Ridge University, Peru"),
}


def author(key, place=None):
    name, usual = _PEOPLE[key]
    address = f"{name.split()[0].lower()}@{key}.example"
    return {"id": key, "name": name, "email": address, "affiliations": [place or usual]}


def _paper(title, year, *authors):
    people = [author(key) if isinstance(key, str) else key for key in authors]
    return {"id": f"{title} {year}", "title": f"{title} {year}", "year": year, "authors": people}


PAPERS = [
    *(
        _paper("Glazed pottery kilns", year, author("oakes", "Harbour University, Norway"), "quill")
        for year in (2013, 2014, 2015)
    ),
    _paper("Wood-fired kilns and glazed pottery", 2023, "oakes"),
    _paper("Glazed pottery from wood-fired kilns revisited", 2023, "pryce", "quill"),
    *(_paper("Wood-fired pottery kilns", year, "renn", "sorley", "tarn") for year in (2021, 2022)),
    _paper("Glazed wood-fired pottery", 2010, "ulric"),
    _paper("Pottery of herders", 2022, "vance"),
]
