"""How complete the data is, and which answers it supports, by the conditions that a build applies."""

from collections import Counter

from collegium.graph.client import Graph
from collegium.ml.journals.model import LEAST_VENUES, lessons
from collegium.ml.journals.ranker import LEAST_EXAMPLES
from collegium.ml.journals.split import split_by_time
from collegium.ml.journals.venues import LEAST_PAPERS, on_offer
from collegium.ml.labs.learning import LEAST_DEMANDS
from collegium.ml.stars.careers import EARLY_YEARS, OUTCOME_YEARS
from collegium.ml.stars.coverage import Coverage
from collegium.ml.stars.training import FEWEST_AUTHORS, teaching_years
from collegium.notices import sentence
from collegium.reports.quality import Quality, Share, Verdict
from collegium.service.data.cut_loads import cut_loads
from collegium.service.labs.build import LEAST_MEMBERS, RECENT_YEARS, provisional_groups
from collegium.service.stars.read import obstacle
from collegium.service.workspace import Workspace

PAPER_FIELDS = (
    "abstracts", "references", "affiliations", "DOIs", "years", "venues", "authors", "yearly citations"
)  # fmt: skip
ENOUGH = 0.8  # a share above this is not worth a remark
_LAB_GAPS = (
    ("abstracts", "abstract", "outputs", "they are matched by their titles alone"),
    ("outputs", "outputs", "labs", "nothing backs their description"),
    ("descriptions", "description", "labs", "only their past work speaks for them"),
    ("years", "year", "outputs", "they pass no filter of years"),
    ("members", "members", "labs", "an answer names nobody to contact"),
    ("regions", "region", "labs", "they pass no filter of regions"),
)


def assess(workspace: Workspace) -> Quality:
    """It needs no build."""
    survey = _Survey(workspace.graph)
    answers = [survey.reviewers(), survey.journals(), survey.stars(), survey.labs()]
    counts, shares = survey.counts, [*survey.shares.values()]
    return Quality(counts["papers"], counts["uncounted"], shares, answers, cut_loads(workspace))


class _Survey:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.counts = counts = graph.read("data/quality/papers")[0] | graph.read("data/quality/others")[0]
        shares = [_share(field, counts["having"][field], counts["papers"]) for field in PAPER_FIELDS]
        shares.append(_share("ORCIDs", counts["orcids"], counts["authors"]))
        self.shares = {each.field: each for each in shares}

    def reviewers(self) -> Verdict:
        counts, papers = self.counts, self.shares["authors"].count
        if not papers:
            advice = ["Load the reviewers' papers, with their authors, abstracts and affiliations."]
            if counts["reviewers"]:
                basis = "No paper has authors, so reviewers are scored by their areas and bids alone."
                return Verdict("reviewers", "limited", basis, advice)
            return Verdict("reviewers", "not supported", "No paper has authors.", advice)
        advice = self._gaps(
            abstracts="expertise is judged by titles and keywords alone",
            affiliations="conflicts through a shared institution can be missed",
            authors="they show nobody's expertise",
            years="every co-authorship on them counts as a recent conflict",
            references="reviewers who cite the same works as a submission get no credit for it",
        )
        if counts["unpublished"]:
            advice.append(
                f"{counts['unpublished']:,} of {counts['reviewers']:,} reviewers have no papers. Load "
                "theirs, or settle who they are with `collegium links`."
            )
        if self.shares["ORCIDs"].share < ENOUGH:
            advice.append(
                f"{self.shares['ORCIDs'].percent} of authors have an ORCID. Namesakes without one or an `id` "
                "are told apart by inference, so load an export that has ORCIDs, such as OpenAlex's."
            )
        if not counts["reviewers"]:
            advice.append("`experts` needs no more. To assign, load a conference with `--conference`.")
        basis = f"{counts['authors']:,} authors have {papers:,} papers that show their expertise."
        return Verdict("reviewers", "supported", basis, advice)

    def journals(self) -> Verdict:
        papers = self._graph.read("data/quality/venue_papers")
        venues = on_offer(self._graph.read("journals/venues"), papers)
        if len(venues) < LEAST_VENUES:
            basis = f"It needs {LEAST_VENUES} venues with papers or a scope, and has {len(venues)}."
            advice = ["Load papers with their `venue`, or a catalogue that gives scopes, such as DOAJ's."]
            return Verdict("journals", "not supported", basis, advice)
        offered = {venue.id for venue in venues}
        papers = [paper for paper in papers if paper["venue"] in offered]
        advice = self._gaps(
            venues="they teach nothing of where a paper belongs",
            abstracts="venues are known by titles and keywords alone",
            references="a manuscript's references say less of where it belongs",
        )
        sizes = Counter(paper["venue"] for paper in papers)
        if thin := sum(sizes[key] < LEAST_PAPERS for key in offered):
            advice.append(
                f"{thin:,} of {len(venues):,} venues have under {LEAST_PAPERS} papers. Load more of those "
                "that matter to you."
            )
        if unlisted := sum(not venue.values.keys() - {"type", "languages"} for venue in venues):
            advice.append(
                f"{unlisted:,} of {len(venues):,} venues are in no catalogue. Load SCImago's or DOAJ's list "
                "to filter by quartile, impact, fees and open access."
            )
        basis = f"{len(venues):,} venues are on offer, with {len(papers):,} papers."
        if lessons(split_by_time(papers)):
            return Verdict("journals", "supported", f"{basis} Scores are probabilities.", advice)
        more = f"Load more papers: the ranker learns from the latest tenth, which must hold {LEAST_EXAMPLES}."
        return Verdict("journals", "limited", f"{basis} Scores are not calibrated.", [more, *advice])

    def stars(self) -> Verdict:
        if reason := obstacle(self._graph):
            advice = [
                "Load ten years or more of a field's papers, with authors, years, and references or yearly "
                "citations, as OpenAlex and Web of Science's full records have them."
            ]
            return Verdict("stars", "not supported", sentence(reason), advice)
        coverage = Coverage(self._graph.read("stars/papers"))
        first, last = min(coverage.first_years.values()), coverage.last_year
        ended = [year for year in teaching_years(last) if year + EARLY_YEARS + OUTCOME_YEARS - 1 <= last]
        teachers = sum(year in ended for year in coverage.first_years.values())
        advice = self._gaps(years="they are in nobody's career", authors="they are in nobody's career")
        advice += self._gaps(references="what they cite gets no citation from them")
        if self.shares["yearly citations"].share < ENOUGH:
            advice.append(
                f"Add yearly citations, as OpenAlex gives them: only {self.counts['cited']:,} of "
                f"{self.counts['papers']:,} papers are cited from inside the graph."
            )
        advice += self._gaps(affiliations="the filters by institution and country miss people")
        basis = f"{len(coverage.first_years):,} careers began from {first} to {last}."
        if teachers >= FEWEST_AUTHORS:
            basis += f" The latest forecasts learn from {teachers:,} whose tenth year has ended."
            return Verdict("stars", "supported", basis, advice)
        more = (
            f"Load earlier years: a probability needs {FEWEST_AUTHORS} careers that began from {ended[0]} "
            f"to {ended[-1]}, and there are {teachers}."
        )
        return Verdict("stars", "limited", f"{basis} They get a plain score.", [more, *advice])

    def labs(self) -> Verdict:
        groups = provisional_groups(self._graph)
        # A build replaces the provisional groups that the graph holds now.
        labs = [lab for lab in self._graph.read("labs/labs") if not lab["provisional"]]
        own = "Load a `labs` table with descriptions and members, and their `outputs` or patents."
        if groups:
            basis = f"No lab is loaded, so {len(groups):,} groups of co-authors stand in, by words alone."
            advice = [own, "Or run `collegium groups`, which matches the groups by meaning too."]
            advice += self._gaps(affiliations="their authors are in no group")
            return Verdict("labs", "limited", basis, advice)
        if not labs:
            basis = "No lab has outputs or a description."
            if not self.counts["labs"]:
                basis = (
                    f"No lab is loaded, and no {LEAST_MEMBERS} authors at one institution have written "
                    f"enough together in the last {RECENT_YEARS} years to stand in for one."
                )
            return Verdict("labs", "not supported", basis, [own])
        works = {(work["kind"], work["id"]): work for lab in labs for work in lab["outputs"]}
        rows = {"labs": labs, "outputs": list(works.values())}
        advice = [
            f"Add {field}: {lacking:,} of {len(rows[kind]):,} {kind} lack them, so {effect}."
            for field, key, kind, effect in _LAB_GAPS
            if (lacking := sum(not row[key] for row in rows[kind])) > (1 - ENOUGH) * len(rows[kind])
        ]
        if idle := self.counts["labs"] - sum(not lab["inferred"] for lab in labs):
            advice.insert(0, f"Labs that are never offered: {idle:,}. Load their outputs or a description.")
        if self.counts["outcomes"] < LEAST_DEMANDS:
            advice.append(
                f"Record outcomes for {LEAST_DEMANDS} demands, to learn which kinds of output count."
            )
        return Verdict("labs", "supported", f"{len(labs):,} labs have {len(works):,} outputs.", advice)

    def _gaps(self, **effects: str) -> list[str]:
        """A remark on each of these fields that many papers lack."""
        return [
            f"Add {field}: {share.total - share.count:,} of {share.total:,} papers lack them, so {effect}."
            for field, effect in effects.items()
            if (share := self.shares[field]).total and share.share < ENOUGH
        ]


def _share(field: str, count: int, total: int) -> Share:
    return Share(field, count, total, round(count / total, 4) if total else 0.0)
