"""The types of node, with their properties and the walks that start from them."""

from functools import partial
from typing import Any

import strawberry

from collegium.gql import access
from collegium.gql.nodes.connections import connection, neighbour
from collegium.gql.types import described
from collegium.graph.browse.walks import Step
from collegium.graph.model.kinds import KINDS
from collegium.service.browse.browsing import pack

_ID = "Its id, as loaded or as derived from its content."
_BUILT = "Null before a build."


def _walk(origin: str, direction: str, type: str, label: str, description: str) -> Any:
    return connection(label, description, Step(origin, type, direction))


@strawberry.interface(description="What can be searched for, and fetched again by `node`.")
class Node:
    @strawberry.field(description="Unique among all nodes, as `id` is not. Use it as a cache's key.")
    def node_id(self) -> strawberry.ID:
        label = type(self).__name__
        return strawberry.ID(pack(label, *(getattr(self, name) for name in KINDS[label].key)))

    @strawberry.field(description="Its title or name.")
    def caption(self) -> str:
        return next(filter(None, map(vars(self).get, ("title", "name", "id"))))


_author = partial(_walk, "Author")


@strawberry.type(description="A person. One who is known only from a submission exists only for its chairs.")
class Author(Node):
    id: strawberry.ID = described(_ID)
    name: str | None = described("The fullest spelling.")
    other_names: list[str] = described("The other spellings on their bylines.")
    orcid: str | None = described("Such as 0000-0002-1825-0097.")
    email = access.address()
    paper_count: int | None = described(f"Without retracted papers. {_BUILT}")
    citation_count: int | None = described(f"Citations of those papers. {_BUILT}")
    coauthor_count: int | None = described(f"People with whom they have a paper. {_BUILT}")
    h_index: int | None = described(f"From those citations. {_BUILT}")
    first_year: int | None = described("Of their first paper.")
    last_year: int | None = described("Of their latest paper.")
    pagerank: float | None = described(f"In the network of co-authors. {_BUILT}")
    star_probability: float | None = described("The stored forecast. The query `star` explains it.")
    star_cohort: int | None = described("The cohort in which that was made.")
    papers = _author("out", "AUTHORED", "Paper", "What they wrote. A tie has their position.")
    coauthors = _author("both", "COAUTHORED", "Author", "Those with the most joint papers first.")
    institutions = _author("out", "AFFILIATED_WITH", "Institution", "Those on the most bylines first.")
    labs = _author("out", "MEMBER_OF", "Lab", "The labs and proposed groups that they belong to.")
    patents = _author("out", "INVENTED", "Output", "What they invented.")
    submissions = _author("out", "WROTE", "Submission", "What they submitted to the caller's conferences.")
    reviewers = _author("in", "IS", "Reviewer", "Their seats on the caller's committees.")


_paper = partial(_walk, "Paper")


@strawberry.type(description="A published work.")
class Paper(Node):
    id: strawberry.ID = described(_ID)
    title: str | None = described("Its title.")
    abstract: str | None = described("Its abstract.")
    doi: str | None = described("In lower case.")
    year: int | None = described("Of publication.")
    keywords: list[str] = described("As its sources give them.")
    type: str | None = described("Such as article, preprint or erratum.")
    retracted: bool = described("A retracted paper counts for nobody.")
    citation_count: int | None = described(f"How often it is cited. {_BUILT}")
    pagerank: float | None = described(f"In the network of citations. {_BUILT}")
    venue = neighbour("Venue", "Where it appeared.", Step("Paper", "PUBLISHED_IN", "out"))
    published_as = neighbour("Paper", "A preprint's published version.", Step("Paper", "PREPRINT_OF", "out"))
    authors = _paper("in", "AUTHORED", "Author", "In the order of the byline.")
    references = _paper("out", "CITES", "Paper", "The papers in the graph that it cites.")
    cited_by = _paper("in", "CITES", "Paper", "The papers in the graph that cite it.")
    labs = _paper("in", "PRODUCED", "Lab", "The labs that list it as an output.")


@strawberry.type
class _Figures:
    type: str | None = described("Such as journal or conference.")
    scope: str | None = described("What it publishes.")
    url: str | None = described("Its site.")
    impact_factor: float | None = described("As the source gives it.")
    quartile: str | None = described("Q1 to Q4.")
    ccf_rank: str | None = described("A, B or C.")
    core_rank: str | None = described("A*, A, B or C.")
    open_access: bool | None = described("Null if it is not known.")
    apc: float | None = described("The fee for an article.")
    currency: str | None = described("Of the fee.")
    review_weeks: float | None = described("The usual time in review.")
    articles_per_year: int | None = described("How much it publishes.")
    languages: list[str] = described("Those that it publishes in.")


@strawberry.type(description="What one source said of a venue in one year.")
class Listing(_Figures):
    source: str = described("A catalogue, or `your table`.")
    year: int | None = described("Of the source's edition.")
    warning: str | None = described("Why the source warns of the venue.")


@strawberry.type(description="A journal or a conference series, with the figures that stand today.")
class Venue(Node, _Figures):
    id: strawberry.ID = described(_ID)
    name: str = described("Its name.")
    issn: str | None = described("Its ISSNs.")
    papers = _walk("Venue", "in", "PUBLISHED_IN", "Paper", "What appeared there.")
    listings = _walk("Venue", "out", "LISTED_AS", "Listing", "What each source says of it.")
    submissions = _walk("Venue", "in", "SUITS", "Submission", "The caller's submissions that suit it.")


_institution = partial(_walk, "Institution")


@strawberry.type(description="A university, an institute or a company, or a part of one.")
class Institution(Node):
    id: strawberry.ID = described(_ID)
    name: str = described("Its name.")
    ror: str | None = described("Its id in the Research Organization Registry.")
    country: str | None = described("Where it is.")
    authors = _institution("in", "AFFILIATED_WITH", "Author", "Those with the most papers from there first.")
    parents = _institution("out", "PART_OF", "Institution", "What it is part of.")
    parts = _institution("in", "PART_OF", "Institution", "Its departments and members.")
    labs = _institution("in", "PART_OF", "Lab", "Its labs.")
    patents = _institution("out", "APPLIED_FOR", "Output", "What it applied for.")


_lab = partial(_walk, "Lab")


@strawberry.type(description="A laboratory, or a group proposed from co-authorship.")
class Lab(Node):
    id: strawberry.ID = described(_ID)
    name: str = described("Its name.")
    region: str | None = described("Where it is.")
    description: str | None = described("What it says that it does.")
    inferred: bool = described("Whether it is a proposed group.")
    institution = neighbour("Institution", "What it is part of.", Step("Lab", "PART_OF", "out"))
    members = _lab("in", "MEMBER_OF", "Author", "Its people.")
    papers = _lab("out", "PRODUCED", "Paper", "The papers that it lists. Its members can have more.")
    outputs = _lab("out", "PRODUCED", "Output", "Its patents, projects and other outputs.")
    demands = _lab("in", "MATCHES", "Demand", "The stored demands that it matches. Only officers see any.")
    outcomes = _lab("in", "OUTCOME", "Demand", "The demands that were put to it. Only officers see any.")


@strawberry.type(description="A patent family, project, achievement, monograph, program or instrument.")
class Output(Node):
    id: strawberry.ID = described(_ID)
    kind: str = described("patent, project, achievement, monograph, software or instrument.")
    title: str = described("Its title.")
    abstract: str | None = described("Its abstract.")
    year: int | None = described("For a patent, that of its priority.")
    numbers: list[str] = described("Those of a patent family's documents.")
    legal_status: str | None = described("A patent's, as its export gives it.")
    url: str | None = described("A patent's page.")
    labs = _walk("Output", "in", "PRODUCED", "Lab", "The labs that made it.")
    invented_by = _walk("Output", "in", "INVENTED", "Author", "The inventors who are known as authors.")
    applied_for_by = _walk("Output", "in", "APPLIED_FOR", "Institution", "A patent's applicants.")


@strawberry.type(description="What a company needs. It exists only for transfer officers.")
class Demand(Node):
    id: strawberry.ID = described(_ID)
    title: str | None = described("Its title.")
    description: str = described("The need, in the company's words.")
    company: str | None = described("Who needs it.")
    matches = _walk("Demand", "out", "MATCHES", "Lab", "The stored matches, the best first.")
    outcomes = _walk("Demand", "out", "OUTCOME", "Lab", "The labs that it was put to. A tie has the status.")


_submission = partial(_walk, "Submission")


@strawberry.type(description="A manuscript under review. It exists only for its conference's chairs.")
class Submission(Node):
    id: strawberry.ID = described("Unique within its conference.")
    conference: str = described("The conference's name.")
    title: str = described("Its title.")
    abstract: str | None = described("Its abstract.")
    areas: list[str] = described("Its subject areas.")
    reviews_needed: int | None = described("In place of a run's `perPaper`.")
    withdrawn: bool = described("Whether runs leave it out.")
    authors = _submission("in", "WROTE", "Author", "In the order of the byline.")
    reviewers = _submission("in", "ASSIGNED", "Reviewer", "Its panel in the latest run.")
    bids = _submission("in", "BID_ON", "Reviewer", "Those who bid, the keenest first.")
    conflicts = _submission("in", "CONFLICTS_WITH", "Reviewer", "As last stored, once for each reason.")
    venues = _submission("out", "SUITS", "Venue", "The stored venues that suit it, the best first.")


_reviewer = partial(_walk, "Reviewer")


@strawberry.type(description="A member of a committee. They exist only for their conference's chairs.")
class Reviewer(Node):
    id: strawberry.ID = described("Unique within their conference.")
    conference: str = described("The conference's name.")
    name: str = described("As the committee's list gives it.")
    email = access.address()
    orcid: str | None = described("As the list gives it.")
    affiliation: list[str] = described("As the list gives it.")
    areas: list[str] = described("Their subject areas.")
    seniority: str | None = described("As the list gives it.")
    country: str | None = described("As the list gives it.")
    min_load: int | None = described("In place of a run's.")
    max_load: int | None = described("In place of a run's.")
    withdrawn: bool = described("Whether runs leave them out.")
    link_status: str | None = described("As `Link.status`.")
    authors = _reviewer("out", "IS", "Author", "The authors whose papers count as theirs.")
    submissions = _reviewer("out", "ASSIGNED", "Submission", "What the latest run gives them.")
    bids = _reviewer("out", "BID_ON", "Submission", "What they bid for, the most wanted first.")
    conflicts = _reviewer("out", "CONFLICTS_WITH", "Submission", "As last stored, once for each reason.")


@strawberry.type(description="A declared conflict whose paper or reviewer has not been loaded.")
class WaitingConflict:
    paper: str = described("As it was declared.")
    reviewer: str = described("As it was declared.")
    reason: str = described("Why there is a conflict.")


NODES = (Author, Paper, Venue, Institution, Lab, Output, Demand, Submission, Reviewer)
