"""The graph's node types as py2neo's objects, for reading. It needs the extra `py2neo`."""

# py2neo has no type annotations.
# mypy: disable-error-code="import-untyped, import-not-found, misc"

from collections import Counter
from collections.abc import Mapping
from typing import Any, NoReturn, Self

from collegium.errors import InputError, NotReadyError
from collegium.graph.model.kinds import KINDS
from collegium.graph.server.process import USERNAME, Server
from collegium.notices import Notice
from collegium.service.workspace import Workspace

try:
    from py2neo import ogm
    from py2neo.ogm import Label, Model, Property, Related
except ModuleNotFoundError as error:
    raise NotReadyError(Notice("nodes.no_py2neo")) from error

_DIRECTIONS = {"out": ogm.OUTGOING, "in": ogm.INCOMING, "both": ogm.UNDIRECTED}


class Repository(ogm.Repository):
    """Saving is refused: py2neo would rewrite relationships, and no build would know of the change."""

    @classmethod
    def of(cls, workspace: Workspace) -> Self:
        graph, settings = workspace.graph, workspace.settings
        if settings.neo4j_uri:
            login = settings.neo4j_username, settings.neo4j_password.get_secret_value()
        else:
            login = USERNAME, Server(settings).password
        return cls(graph.uri, name=graph.database, auth=login)

    def match(self, model: type[Model], primary_value: Any = None) -> Any:
        """Match by a key of two properties too, which py2neo cannot do."""
        key = model.__primarykey__
        if primary_value is None or not isinstance(key, tuple):
            return super().match(model, primary_value)
        if not isinstance(primary_value, tuple) or len(primary_value) != len(key):
            raise InputError(Notice("nodes.tuple_key", label=model.__name__, key=", ".join(key)))
        return super().match(model).where(**dict(zip(key, primary_value, strict=True)))

    def save(self, *_: Model) -> NoReturn:
        raise InputError(Notice("nodes.read_only"))

    delete = create = merge = push = save

    def close(self) -> None:
        self.graph.service.connector.close()


class _OfOneLabel(Related):
    """A walk along a type of relationship that leads to several labels. py2neo would wrap them all alike."""

    def __get__(self, instance: Model, owner: type[Model]) -> list[Model]:
        model = globals()[self.related_class]
        nodes = (related.__node__ for related in super().__get__(instance, owner))
        return [model.wrap(node) for node in nodes if node.has_label(model.__primarylabel__)]


def _mapping(label: str, *, walks_called: Mapping[str, str] = {}, **by_hand: object) -> Any:
    """A class with the kind's declared properties, under their stored and served names, and its walks."""
    kind = KINDS[label]
    members: dict[str, object] = {"__module__": __name__, "__doc__": kind.description}
    if kind.unique:
        members["__primarykey__"] = kind.key if len(kind.key) > 1 else kind.key[0]
    for property in kind.properties:
        mapped = Property(property.name, default=False if property.type is bool else None)
        members |= {property.name: mapped, property.field: mapped}
    paths = Counter((walk.type, walk.direction) for walk in kind.walks)
    for walk in kind.walks:
        related = (_OfOneLabel if paths[walk.type, walk.direction] > 1 else Related)(walk.label, walk.type)
        related.direction = _DIRECTIONS[walk.direction]
        members[walks_called.get(walk.name, walk.name)] = related
    return type(Model)(label, (Model,), members | by_hand)


Author = _mapping("Author")
Paper = _mapping("Paper", walks_called={"venue": "venues", "references": "cites"}, uncounted=Label())
Venue = _mapping("Venue")
Listing = _mapping("Listing")
Institution = _mapping("Institution")
Lab = _mapping("Lab", walks_called={"institution": "institutions"})
Output = _mapping("Output", walks_called={"invented_by": "inventors"})
Demand = _mapping("Demand")
Conference = _mapping("Conference")
Submission = _mapping("Submission", walks_called={"venues": "suits"})
Reviewer = _mapping("Reviewer")
Run = _mapping("Run")
