"""A class for each kind of node that GraphQL serves.

Their walks refer to each other, so the classes are made empty here, and `types` gives them their fields.
"""

import strawberry

from collegium.graph.client import GraphRow
from collegium.graph.model.kinds import KINDS
from collegium.service.browse.browsing import pack

# A node need not store a false flag or an empty list.
_DEFAULTS: dict[object, object] = {bool: False, list[str]: ()}


@strawberry.interface(description="What can be searched for, and fetched again by `node`.")
class Node:
    @strawberry.field(description="Unique among all nodes, as `id` is not. Use it as a cache's key.")
    def node_id(self) -> strawberry.ID:
        label = type(self).__name__
        return strawberry.ID(pack(label, *(getattr(self, name) for name in KINDS[label].key)))

    @strawberry.field(description="Its title or name.")
    def caption(self) -> str:
        return str(next(filter(None, map(vars(self).get, ("title", "name", "id")))))


CLASSES: dict[str, type[Node]] = {
    label: type(label, (Node,) if kind.text_index else (), {}) for label, kind in KINDS.items() if kind.served
}


def node_of(label: str, stored: GraphRow) -> Node:
    node = object.__new__(CLASSES[label])
    for property in KINDS[label].served:
        value = stored.get(property.name)
        vars(node)[property.field] = _DEFAULTS.get(property.type) if value is None else value
    return node
