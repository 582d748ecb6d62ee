"""The nodes of peer review, which only their conference's chairs see."""

from collegium.answers.fields import Id
from collegium.graph.model.declaration import NodeKind, Property, Walk, private, public
from collegium.graph.model.filters import Filter, equal, flag

# The index of conference and id serves only a condition on both.
_CHAIRS = "n.conference IN $conferences AND n.id IS NOT NULL"
_AT_CONFERENCE = Filter(
    "conference", str, "Its name.", "n.conference = $filter.conference AND n.id IS NOT NULL"
)
_KEY = (
    public("id", Id, "Unique within the conference."),
    public("conference", str, "The conference's name."),
)
_AS_LISTED, _CONFLICTS = "As the committee's list gives it.", "As last stored, once for each reason."

CONFERENCE = NodeKind(
    "Conference",
    "One edition of a conference.",
    key=("name",),
    visible="n.name IN $conferences",
    properties=(
        private("name", str, "Its name."),
        private("year", int | None, "Its year."),
        private("policy", str | None, "Its conflict policy, as JSON."),
        private("conflict_inputs", str | None, "A digest of what its stored conflicts were found from."),
        private("runs", int | None, "The number of its latest run."),
        private("latest_runs", list[int], "The number of each role's latest run."),
    ),
    walks=(
        Walk("submissions", "in", "SUBMITTED_TO", "Submission", "Its submissions."),
        Walk("reviewers", "in", "SERVES_ON", "Reviewer", "Its reviewers."),
        Walk("runs", "in", "RUN_OF", "Run", "Its stored runs."),
    ),
)

SUBMISSION = NodeKind(
    "Submission",
    "A manuscript under review. It exists only for its conference's chairs.",
    key=("conference", "id"),
    visible=_CHAIRS,
    text_index="confidential_texts",
    properties=(
        *_KEY,
        public("title", str, "Its title.", text="search", order=True),
        public("abstract", str | None, "Its abstract."),
        public("areas", list[str], "Its subject areas.", text="search"),
        public("reviews_needed", int | None, "In place of a run's `perPaper`."),
        public("track", str | None, "Without one, it is open to every member."),
        public("withdrawn", bool, "Whether runs leave it out."),
        private("reference_keys", list[str], "What it cites."),
    ),
    filters=(_AT_CONFERENCE, flag("withdrawn")),
    walks=(
        Walk("authors", "in", "WROTE", "Author", "In the order of the byline."),
        Walk("reviewers", "in", "ASSIGNED", "Reviewer", "Its panel in each role's latest run."),
        Walk("bids", "in", "BID_ON", "Reviewer", "Those who bid, the keenest first."),
        Walk("conflicts", "in", "CONFLICTS_WITH", "Reviewer", _CONFLICTS),
        Walk("venues", "out", "SUITS", "Venue", "The stored venues that suit it, the best first."),
    ),
)

REVIEWER = NodeKind(
    "Reviewer",
    "A member of a committee. They exist only for their conference's chairs.",
    key=("conference", "id"),
    visible=_CHAIRS,
    text_index="confidential_texts",
    properties=(
        *_KEY,
        public("name", str, _AS_LISTED, text="search", order=True),
        Property("email", str | None, "Their e-mail address.", "staff", text="search"),
        public("orcid", str | None, _AS_LISTED),
        public("affiliation", list[str], _AS_LISTED, text="search"),
        public("areas", list[str], "Their subject areas.", text="search"),
        public("seniority", str | None, _AS_LISTED),
        public("country", str | None, _AS_LISTED),
        public("min_load", int | None, "In place of a run's."),
        public("max_load", int | None, "In place of a run's.", order=True),
        public("role", list[str], "Such as `area chair`. Without one, they are a `reviewer`."),
        public("tracks", list[str], "Those that they serve. Without any, they serve all."),
        public("labels", list[str], "What panel rules can count, such as `industry`."),
        public("withdrawn", bool, "Whether runs leave them out."),
        public("link_status", str | None, "As `Link.status`."),
        public("on_hold", str | None, "As `Link.onHold`."),
        private("institutions", list[str], "The ids of the institutions in `affiliation`."),
        private("settled_authors", list[str], "The authors that a chair says they are."),
        private("openalex", str | None, "What a harvest found of them in OpenAlex, as JSON."),
        private("left_out", list[str], "The ids of the papers that are left out of their profile."),
        private("settled_same_as", str | None, "The reviewer that a chair says they are."),
    ),
    filters=(
        _AT_CONFERENCE,
        flag("withdrawn"),
        equal("link_status", "One that `Link.status` lists."),
        equal("on_hold", "One that `Link.onHold` lists."),
    ),
    walks=(
        Walk("authors", "out", "IS", "Author", "The authors whose papers count as theirs."),
        Walk("submissions", "out", "ASSIGNED", "Submission", "What their role's latest run gives them."),
        Walk("bids", "out", "BID_ON", "Submission", "What they bid for, the most wanted first."),
        Walk("conflicts", "out", "CONFLICTS_WITH", "Submission", _CONFLICTS),
    ),
)

_ARCHIVE = private("archive", str, "The name of the conference whose archive holds it.")

ARCHIVED_PAPER = NodeKind(
    "ArchivedPaper",
    "A reviewer's paper, from a harvest or from OpenReview. It serves only its conference.",
    key=("archive", "id"),
    properties=(
        _ARCHIVE,
        private("id", Id, "Its id at its source."),
        private("title", str, "Its title."),
        private("abstract", str | None, "Its abstract."),
        private("doi", str | None, "In lower case.", index="value"),
        private("year", int | None, "Of publication."),
        private("uncounted", bool, "Whether it is retracted, or of a type that counts for nobody."),
        private("reference_keys", list[str], "What it cites."),
    ),
)

ARCHIVED_AUTHOR = NodeKind(
    "ArchivedAuthor",
    "An author of archived papers.",
    key=("archive", "id"),
    properties=(
        _ARCHIVE,
        private("id", Id, "Their id at the source, or else one from their ORCID or name."),
        private("name", str, "As their first byline has it."),
        private("keys", list[str], "What linking finds them by."),
    ),
)

WAITING_CONFLICT = NodeKind(
    "WaitingConflict",
    "A declared conflict whose paper or reviewer has not been loaded.",
    key=("paper", "reviewer", "reason"),
    unique=False,
    visible="EXISTS { (n)-[:WAITS_AT]->(conference WHERE conference.name IN $conferences) }",
    properties=(
        public("paper", str, "As it was declared.", text="filter"),
        public("reviewer", str, "As it was declared.", text="filter", order=True),
        public("reason", str, "Why there is a conflict.", text="filter"),
    ),
)

RUN = NodeKind(
    "Run",
    "A stored assignment. It also has `inputs`, `encoders` and the other figures that `runs` prints.",
    key=("conference", "number"),
    properties=(
        private("conference", str, "The conference's name."),
        private("number", int, "From 1 in each conference."),
        private("role", str | None, "Whose seats it fills. Without one, the reviewers'."),
        private("created", str, "When it was made."),
        private("settings", str, "What it was asked for, as JSON."),
        private("pairs", int, "How many reviews it assigns."),
        private("mean", float, "Their mean score."),
    ),
    walks=(
        Walk("submissions", "out", "PANEL", "Submission", "The submissions that it covers."),
        Walk("reviewers", "out", "LOAD", "Reviewer", "The reviewers that it drew on."),
    ),
)
