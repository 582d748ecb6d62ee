"""The GraphQL roots. Each field calls the service that its command calls."""

import strawberry
from strawberry.extensions import MaxTokensLimiter

from collegium import limits
from collegium.gql.bounds import Bounds
from collegium.gql.data.mutations import DataMutations
from collegium.gql.data.queries import DataQueries
from collegium.gql.errors import QuietSchema
from collegium.gql.jobs.mutations import JobMutations
from collegium.gql.jobs.queries import JobQueries, Subscription
from collegium.gql.journals.queries import JournalQueries
from collegium.gql.labs.mutations import LabMutations
from collegium.gql.labs.queries import LabQueries
from collegium.gql.library import LibraryQueries
from collegium.gql.nodes.queries import NodeQueries
from collegium.gql.operation import Operation
from collegium.gql.reviewers.mutations import ReviewerMutations
from collegium.gql.reviewers.queries import ReviewerQueries
from collegium.gql.reviewers.solving import AssignmentMutations
from collegium.gql.stars.mutations import StarMutations
from collegium.gql.stars.queries import StarQueries


@strawberry.type(description="What can be read. An administrator may ask every field.")
class Query(
    LibraryQueries,
    JobQueries,
    DataQueries,
    NodeQueries,
    LabQueries,
    StarQueries,
    JournalQueries,
    ReviewerQueries,
):
    pass


@strawberry.type(description="What can be changed. Each change is recorded with its caller.")
class Mutation(
    JobMutations, DataMutations, LabMutations, StarMutations, ReviewerMutations, AssignmentMutations
):
    pass


schema = QuietSchema(
    Query,
    Mutation,
    Subscription,
    extensions=[Operation, Bounds, lambda: MaxTokensLimiter(limits.QUERY_TOKENS)],
)
