"""The GraphQL roots. Each field calls the service that its command calls."""

import strawberry
from strawberry.extensions import MaxTokensLimiter

from collegium import limits
from collegium.answers.evidence import Evidence
from collegium.gql import library
from collegium.gql.bounds import Bounds
from collegium.gql.data import types as data
from collegium.gql.data.mutations import DataMutations
from collegium.gql.data.queries import DataQueries
from collegium.gql.editors import types as editors
from collegium.gql.editors.mutations import EditorMutations
from collegium.gql.editors.queries import EditorQueries
from collegium.gql.jobs import types as jobs
from collegium.gql.jobs.mutations import JobMutations
from collegium.gql.jobs.queries import JobQueries, Subscription
from collegium.gql.journals import types as journals
from collegium.gql.journals.queries import JournalQueries
from collegium.gql.labs import types as labs
from collegium.gql.labs.mutations import LabMutations
from collegium.gql.labs.queries import LabQueries
from collegium.gql.library import LibraryQueries
from collegium.gql.nodes.connections import walks_to_the_work
from collegium.gql.nodes.queries import NodeQueries
from collegium.gql.operation import Operation, QuietSchema
from collegium.gql.outputs import output
from collegium.gql.reviewers import committee
from collegium.gql.reviewers import types as reviewers
from collegium.gql.reviewers.assigning import AssignmentMutations
from collegium.gql.reviewers.mutations import ReviewerMutations
from collegium.gql.reviewers.queries import ReviewerQueries
from collegium.gql.reviewers.repairing import RepairMutations
from collegium.gql.stars import types as stars
from collegium.gql.stars.mutations import StarMutations
from collegium.gql.stars.queries import StarQueries
from collegium.gql.validation import ValidOnce


@strawberry.type(description="What can be read. An administrator may ask every field.")
class Query(
    LibraryQueries,
    JobQueries,
    DataQueries,
    NodeQueries,
    LabQueries,
    StarQueries,
    JournalQueries,
    EditorQueries,
    ReviewerQueries,
    committee.CommitteeQueries,
):
    pass


@strawberry.type(description="What can be changed. Each change is recorded with its caller.")
class Mutation(
    committee.CommitteeMutations,
    JobMutations,
    DataMutations,
    LabMutations,
    StarMutations,
    EditorMutations,
    ReviewerMutations,
    AssignmentMutations,
    RepairMutations,
):
    pass


_PARTS = (committee, data, editors, jobs, journals, labs, library, reviewers, stars)
schema = QuietSchema(
    Query,
    Mutation,
    Subscription,
    types=[output(Evidence, **walks_to_the_work()), *(answer for part in _PARTS for answer in part.OUTPUTS)],
    extensions=[Operation, Bounds, ValidOnce, lambda: MaxTokensLimiter(limits.QUERY_TOKENS)],
)
