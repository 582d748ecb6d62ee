"""The ways to score every venue for a manuscript. A new method is a module here, and a line in `METHODS`."""

from collegium.ml.journals.methods.id3 import Id3Method
from collegium.ml.journals.methods.jane import JaneMethod
from collegium.ml.journals.methods.linear import LinearMethod
from collegium.ml.journals.methods.ranker import RankerMethod
from collegium.ml.journals.methods.scoring import VenueMethod

METHODS: dict[str, type[VenueMethod]] = {
    "ranker": RankerMethod,
    "id3": Id3Method,
    "jane": JaneMethod,
    "linear": LinearMethod,
}
DEFAULT = next(iter(METHODS))
