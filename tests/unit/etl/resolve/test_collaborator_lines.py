import pytest

from collegium.etl.resolve.authors.names import name_keys
from collegium.etl.resolve.committees.collaborators import collaborator_keys
from collegium.etl.resolve.institutions.keys import institution_key
from collegium.tables.records import Reviewer

PEOPLE = {"Di": name_keys("Di Roy")[0], "Ed": name_keys("Ed Fox")[0], "王": name_keys("王伟")[0]}
PLACES = {"Acme": institution_key("Acme"), "North": institution_key("North University")}


@pytest.mark.parametrize(
    ("cell", "declared"),
    [
        ("Di Roy (North University)", "Di"),
        ("Di Roy (North University) - advisor", "Di"),
        ("Di Roy (North University) – advisor of Ed Fox (Acme)", "Di"),
        ("Di Roy (North University): advisor, 2019", "Di"),
        ("Di Roy (North University), advisor", "Di"),
        ("Di Roy (North University) (advisor)", "Di"),
        ("Di Roy (North University) [advisor]", "Di"),
        ("Di Roy (North University (UK); Acme) # until 2020", "Di"),
        ("Di Roy (North University", "Di"),
        ("Di Roy <di@north.example> (North University) advisor", "Di"),
        ("Di Roy - advisor", "Di"),
        ("Di Roy - advisor (North University)", "Di"),
        ("Di Roy, North University", "Di"),
        ("Roy, Di (North University)", "Di"),
        ("PhD advisor: Di Roy (North University)", "Di"),
        ("1. Di Roy\n- Ed Fox", "Di Ed"),
        ("Di Roy (North University), Ed Fox (Acme)", "Di Ed"),
        ("Di Roy (North University) and Ed Fox", "Di Ed"),
        ("Di Roy and Ed Fox (Acme)", "Di Ed"),
        ("王伟（North University）导师", "王"),
        ("All (Acme) - internship 2023", "Acme"),
        ("ALL (Acme), internship", "Acme"),
        ("(Acme)", "Acme"),
        ("Institution: Acme", "Acme"),
        ("Acme - internship", "Acme"),
        ("All (Dept of Physics, North University)", "North"),
        ("North University (NU)", "North"),
        ("# Ed Fox (Acme)\nDi Roy (North University) - advisor\nAll (Acme) - intern", "Di Acme"),
        ("Di Roy (North University) - advisor; All (Acme) - intern", "Di Acme"),
        ("None", ""),
    ],
)
def test_whom_a_cell_of_collaborators_declares(cell, declared):
    entries = Reviewer.parse({"name": "Ann Lee", "collaborators": cell}).collaborators
    keys = {key for entry in entries for key in collaborator_keys(entry)}
    assert [name for name, key in (PEOPLE | PLACES).items() if key in keys] == declared.split()
