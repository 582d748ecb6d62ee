"""Which journal suits this manuscript?"""

from collegium.service.journals.ask import advise, advise_submissions


def recommend(workspace, manuscripts, *, top=10):  # type: ignore[no-untyped-def]
    return [advice.matches for advice in advise(workspace, manuscripts, top=top)]


__all__ = ["advise", "advise_submissions", "recommend"]
