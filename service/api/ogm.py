"""The graph's node types as py2neo's objects, for reading. It needs the extra `py2neo`."""

# py2neo has no type annotations.
# mypy: disable-error-code="import-untyped, import-not-found, misc"

from typing import Any, NoReturn, Self

from collegium.errors import InputError, NotReadyError
from collegium.graph.server.process import USERNAME, Server
from collegium.service.workspace import Workspace

try:
    from py2neo import ogm
    from py2neo.ogm import Label, Model, Property, Related, RelatedFrom, RelatedTo
except ModuleNotFoundError as error:
    raise NotReadyError("Object mappings need py2neo. Run `pip install 'collegium[py2neo]'`.") from error


class Repository(ogm.Repository):
    """It refuses to save: py2neo would rewrite relationships, and no build would know of the change."""

    @classmethod
    def of(cls, workspace: Workspace) -> Self:
        graph, settings = workspace.graph, workspace.settings
        if settings.neo4j_uri:
            login = settings.neo4j_username, settings.neo4j_password.get_secret_value()
        else:
            login = USERNAME, Server(settings).password
        return cls(graph.uri, name=graph.database, auth=login)

    def match(self, model: type[Model], primary_value: Any = None) -> Any:
        """py2neo's own cannot match a key of two properties."""
        key = model.__primarykey__
        if primary_value is None or not isinstance(key, tuple):
            return super().match(model, primary_value)
        if not isinstance(primary_value, tuple) or len(primary_value) != len(key):
            raise InputError(f"The key of a {model.__name__} is a tuple: ({', '.join(key)}).")
        return super().match(model).where(**dict(zip(key, primary_value, strict=True)))

    def save(self, *_: Model) -> NoReturn:
        raise InputError("These objects are for reading. Change the graph with load, or cypher(write=True).")

    delete = create = merge = push = save

    def close(self) -> None:
        self.graph.service.connector.close()


class _Among(Related):
    """Those of one label, where a type of relationship leads to several. py2neo would wrap them all alike."""

    def __init__(self, related: Related) -> None:
        super().__init__(related.related_class, related.relationship_type)
        self.direction = related.direction

    def __get__(self, instance: Model, owner: type[Model]) -> list[Model]:
        model = globals()[self.related_class]
        nodes = (each.__node__ for each in super().__get__(instance, owner))
        return [model.wrap(node) for node in nodes if node.has_label(model.__primarylabel__)]


class Author(Model):
    __primarykey__ = "id"

    id = Property()
    name = Property()
    other_names = Property()
    orcid = Property()
    email = Property()
    paper_count = Property("papers")
    citations = Property()
    h_index = Property()
    first_year = Property()
    last_year = Property()
    pagerank = Property()
    star_probability = Property()

    papers = RelatedTo("Paper", "AUTHORED")
    coauthors = Related("Author", "COAUTHORED")
    institutions = RelatedTo("Institution", "AFFILIATED_WITH")
    labs = RelatedTo("Lab", "MEMBER_OF")
    patents = RelatedTo("Output", "INVENTED")
    submissions = RelatedTo("Submission", "WROTE")


class Paper(Model):
    __primarykey__ = "id"

    id = Property()
    doi = Property()
    title = Property()
    abstract = Property()
    keywords = Property()
    year = Property()
    citations = Property()
    pagerank = Property()
    uncounted = Label()

    authors = RelatedFrom("Author", "AUTHORED")
    venues = RelatedTo("Venue", "PUBLISHED_IN")
    cites = RelatedTo("Paper", "CITES")
    cited_by = RelatedFrom("Paper", "CITES")


class Venue(Model):
    __primarykey__ = "id"

    id = Property()
    name = Property()
    issn = Property()
    type = Property()
    scope = Property()
    impact_factor = Property()
    quartile = Property()
    open_access = Property()
    url = Property()

    papers = RelatedFrom("Paper", "PUBLISHED_IN")
    listings = RelatedTo("Listing", "LISTED_AS")


class Listing(Model):
    """What one source says of a venue. It is reached through that venue."""

    source = Property()
    year = Property()
    impact_factor = Property()
    quartile = Property()


class Institution(Model):
    __primarykey__ = "id"

    id = Property()
    name = Property()
    ror = Property()
    country = Property()

    authors = RelatedFrom("Author", "AFFILIATED_WITH")
    parents = RelatedTo("Institution", "PART_OF")
    parts = _Among(RelatedFrom("Institution", "PART_OF"))
    labs = _Among(RelatedFrom("Lab", "PART_OF"))


class Lab(Model):
    __primarykey__ = "id"

    id = Property()
    name = Property()
    description = Property()
    region = Property()
    inferred = Property(default=False)

    members = RelatedFrom("Author", "MEMBER_OF")
    institutions = RelatedTo("Institution", "PART_OF")
    papers = _Among(RelatedTo("Paper", "PRODUCED"))
    outputs = _Among(RelatedTo("Output", "PRODUCED"))


class Output(Model):
    """A patent, a project or any other work of a lab that is not a paper."""

    __primarykey__ = "id"

    id = Property()
    kind = Property()
    title = Property()
    abstract = Property()
    year = Property()

    labs = RelatedFrom("Lab", "PRODUCED")
    inventors = RelatedFrom("Author", "INVENTED")


class Demand(Model):
    __primarykey__ = "id"

    id = Property()
    title = Property()
    description = Property()
    company = Property()

    matches = RelatedTo("Lab", "MATCHES")


class Conference(Model):
    __primarykey__ = "name"

    name = Property()
    year = Property()

    submissions = RelatedFrom("Submission", "SUBMITTED_TO")
    reviewers = RelatedFrom("Reviewer", "SERVES_ON")
    runs = RelatedFrom("Run", "RUN_OF")


class Submission(Model):
    __primarykey__ = ("conference", "id")

    conference = Property()
    id = Property()
    title = Property()
    abstract = Property()
    areas = Property()
    withdrawn = Property(default=False)

    authors = RelatedFrom("Author", "WROTE")
    conflicts = RelatedFrom("Reviewer", "CONFLICTS_WITH")
    suits = RelatedTo("Venue", "SUITS")


class Reviewer(Model):
    __primarykey__ = ("conference", "id")

    conference = Property()
    id = Property()
    name = Property()
    email = Property()
    areas = Property()
    withdrawn = Property(default=False)

    authors = RelatedTo("Author", "IS")
    bids = RelatedTo("Submission", "BID_ON")
    conflicts = RelatedTo("Submission", "CONFLICTS_WITH")


class Run(Model):
    __primarykey__ = ("conference", "number")

    conference = Property()
    number = Property()
    created = Property()
    pairs = Property()
    mean = Property()

    submissions = RelatedTo("Submission", "PANEL")
    reviewers = RelatedTo("Reviewer", "LOAD")
