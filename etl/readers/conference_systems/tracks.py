"""Find the tracks that an export gives only in tags, or in the names of sheets, files and groups."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from collegium.etl.intake.rows import ReadRecord
from collegium.text import slug, words

NO_TRACK = "no track"  # of a member whom every track is closed to, since naming none would open them all


@dataclass(frozen=True)
class TaggedTrack:
    """A track of HotCRP. Each permission is "all", "none", "+tag" or "-tag", on the members' tags."""

    name: str
    tag: str | None  # the default track has none, and takes the papers that are in no other
    permissions: tuple[str, ...]

    def admits(self, tags: Iterable[str]) -> bool:
        own = {"pc", "all", "any", *map(str.lower, tags)}
        return all((need.lstrip("+-") in own) != need.startswith("-") for need in self.permissions)


class Tracks:
    """Readers fill it, by a record's key. `settle` then writes into the records that name no track."""

    def __init__(self) -> None:
        self.tagged: list[TaggedTrack] = []
        self.paper_tags: dict[str, list[str]] = {}
        self.member_tags: dict[str, list[str]] = {}
        self.sheets: dict[str, dict[str, str]] = defaultdict(dict)  # by workbook, the sheet of each paper
        self.hints: dict[str, list[str]] = defaultdict(list)  # names that may hold a member's track
        self.groups: dict[str, list[str]] = defaultdict(list)  # names that stand for one, often cut short

    def settle(
        self,
        submissions: list[ReadRecord],
        reviewers: list[ReadRecord],
        earlier: Callable[[], Iterable[str | None]],
    ) -> None:
        """`earlier` gives the tracks of the submissions that were loaded before."""
        sheets = {
            key: sheet
            for book in self.sheets.values()
            if len({*book.values()}) > 1
            for key, sheet in book.items()
        }
        for place, entry in enumerate(submissions):
            if track := self._by_tags(entry.record.key) or (
                not entry.record.track and sheets.get(entry.record.key)
            ):
                submissions[place] = replace(entry, record=entry.record.model_copy(update={"track": track}))
        if not (self.tagged or self.hints or self.groups):
            return
        known = sorted({*filter(None, [*earlier(), *(entry.record.track for entry in submissions)])})
        for place, entry in enumerate(reviewers):
            if not entry.record.tracks and (tracks := self._served(entry.record.key, known)):
                reviewers[place] = replace(entry, record=entry.record.model_copy(update={"tracks": tracks}))

    def _by_tags(self, paper: str) -> str | None:
        """A paper that has the tags of several tracks is in the first."""
        if paper not in self.paper_tags:
            return None
        tags = {None, *map(str.lower, self.paper_tags[paper])}
        return next((track.name for track in self.tagged if track.tag in tags), None)

    def _served(self, member: str, known: Sequence[str]) -> list[str]:
        if self.tagged and member in self.member_tags:
            return [track.name for track in self.tagged if track.admits(self.member_tags[member])] or [
                NO_TRACK
            ]
        named = [track for hint in self.hints[member] if len(known) > 1 for track in _named_in(hint, known)]
        return list(dict.fromkeys([*named, *(_meant_by(group, known) for group in self.groups[member])]))


def _named_in(hint: str, known: Sequence[str]) -> list[str]:
    """ "Reviewers-Industry" names the track "Industry Track". Of two that fit, the longer is meant."""
    parts = {track: {*words(track)} - {"track"} for track in known}
    fitting = [track for track in known if parts[track] and parts[track] <= {*words(hint)}]
    return [track for track in fitting if not any(parts[track] < parts[other] for other in fitting)]


def _meant_by(group: str, known: Sequence[str]) -> str:
    """ "Econ" stands for "Economics and Markets". A name that fits no one track stays as it is."""
    short = slug(group)
    for fits in (str.__eq__, str.startswith, lambda name, part: f"-{part}" in name):
        if len(fitting := [track for track in known if fits(slug(track), short)]) == 1:
            return fitting[0]
    return group
