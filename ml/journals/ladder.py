"""The order in which to try: ambitious, then well matched, then safe."""

from collections.abc import Sequence

from collegium.ml.journals.venues import OfferedVenue

RUNGS = ("ambitious", "well-matched", "safe")
CANDIDATES = 15
STEP = 0.1
ON_A_RUNG = 2


def rungs(fitting: Sequence[OfferedVenue]) -> dict[str, str]:
    """Give venues their rungs, highest first, by their standing against that of the best fit."""
    candidates = [
        (venue.id, venue.standing)
        for venue in fitting[:CANDIDATES]
        if venue.standing is not None and not any(warning.kind == "listed" for warning in venue.warnings)
    ]
    on_rung: dict[str, list[str]] = {rung: [] for rung in RUNGS}
    for key, standing in candidates:
        above = standing - candidates[0][1]
        on_rung[RUNGS[0 if above > STEP else 2 if above < -STEP else 1]].append(key)
    return {key: rung for rung, keys in on_rung.items() for key in keys[:ON_A_RUNG]}
