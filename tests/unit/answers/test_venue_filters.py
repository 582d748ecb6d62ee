"""What an author may require of a venue."""

import pytest

from collegium.answers.journals.filters import VenueFilters
from collegium.errors import InputError


@pytest.mark.parametrize(
    "filters", [{"quartile": "Q5"}, {"ccf": "A*"}, {"min_impact": 3, "max_impact": 2}, {"max_fee": "cheap"}]
)
def test_bad_filters_are_refused(filters):
    with pytest.raises(InputError):
        VenueFilters.parse(filters)
