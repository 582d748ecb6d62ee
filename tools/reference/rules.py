"""The exact rules behind what the guides describe, each from the module that applies it."""

from writing import Blocks, code, module_text, sections, table

from collegium.etl.readers.solver_inputs import policies
from collegium.service.freshness import READS


def page() -> Blocks:
    yield "# Rules in detail"
    yield "The guides say what to do. This page has the exact rules, for when a result surprises you."
    yield from sections(
        "##",
        {
            "Merging records of a paper": "etl.resolve.papers.same_work etl.resolve.papers.best_values",
            "Citations": "etl.link.citations",
            "Works that count for nobody": "tables.work_types",
            "Institutions": "etl.resolve.institutions.matching etl.resolve.committees.resemblance",
            "Venues": "etl.resolve.venues.directory etl.resolve.venues.series etl.resolve.venues.acronyms",
            "Venues that are not offered": "ml.journals.venues.closed",
            "What papers show of a venue": "ml.journals.venues.from_papers",
            "Standing and the ladder": "ml.journals.venues.standing ml.journals.venues.ladder",
            "Filtering by lists": "ml.journals.venues.lists",
            "Linking reviewers to authors": "etl.link.committees etl.resolve.committees.namesakes",
            "A conference's archive": "etl.write.archives etl.link.archived_authors",
        },
    )
    yield "## Conflict policies"
    yield module_text("etl.readers.solver_inputs.policies")
    presets = {name: policies.preset(name) for name in ("default", *policies.PRESETS)}
    yield table(
        ("`--policy`", "`rules`", "`coauthor_years`", "`institution_years`"),
        (
            (code(name), code(*policy.rules), str(policy.coauthor_years), str(policy.institution_years))
            for name, policy in presets.items()
        ),
    )
    yield "## Steps of a build"
    yield table(
        ("step", "runs again after a change in"),
        (
            (code(step), ", ".join((*reads.data, *reads.asked, *["the encoder"] * reads.encoder)))
            for step, reads in READS.items()
        ),
    )
    yield from sections(
        "##",
        {
            "Harvests": "etl.harvest.fetching etl.harvest.client etl.harvest.profile_search",
            "Erasure": "service.data.erase.erasure",
            "The checks of `doctor`": "service.admin.doctor",
        },
    )
