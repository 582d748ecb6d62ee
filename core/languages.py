"""Languages by their English names."""

from functools import lru_cache

from collegium.text import fold

_OTHER_NAMES = {"中文": "zh", "汉语": "zh", "英文": "en", "英语": "en"}


@lru_cache(maxsize=1_000)
def language_name(text: str) -> str:
    """Turn "zh", "chi", "CHINESE" or "中文" into "Chinese". A name that is not known stays as it is."""
    import pycountry

    plain = fold(text).strip(". ")
    key = _OTHER_NAMES.get(plain, plain)
    # By code first, since "En" and "Chi" are also the names of other languages.
    fields = ("alpha_2", "bibliographic", "alpha_3", "name")
    found = next(filter(None, (pycountry.languages.get(**{field: key}) for field in fields)), None)
    return str(found.name).partition(" (")[0] if found else text.title()
