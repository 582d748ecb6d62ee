"""Whom a reviewer's or a submission's list of collaborators names."""

from collegium.bylines import typed_person
from collegium.etl.institutions import institution_key
from collegium.etl.names import name_keys


def collaborator_keys(entry: str) -> list[str | None]:
    """HotCRP writes "Name (Affiliation)" and "All (Institution)". A bare name can be either."""
    typed = typed_person(entry)
    name, institution = (typed["name"] or "").strip(), typed.get("affiliations")
    if name.lower() == "all":
        return [institution_key(institution or "")]
    return [*name_keys(name), None if institution else institution_key(name)]
