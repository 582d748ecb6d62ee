"""Make GraphQL documents from the schema, so that a new field is asked without anyone remembering to."""

import graphql

from collegium.gql.schema import schema

SCHEMA = schema._schema


def selection(kind, hops, reached):
    """Every field. One hop from each node is enough, since every node is also listed by a root field."""
    if not graphql.is_composite_type(kind := graphql.get_named_type(kind)):
        return ""
    if graphql.is_abstract_type(kind):
        options = SCHEMA.get_possible_types(kind)
        # By an alias for each type, as fields of one name can differ in type.
        return (
            "{"
            + " ".join(f"... on {each} {fields(each, hops, reached, f'{each}_')}" for each in options)
            + "}"
        )
    return fields(kind, hops, reached)


def fields(kind, hops, reached, prefix=""):
    is_node = "nodeId" in kind.fields
    parts = ["__typename"]
    for name, field in kind.fields.items():
        if not (is_node and hops == 0 and graphql.is_composite_type(graphql.get_named_type(field.type))):
            arguments = '(system: "hotcrp")' * ("system" in field.args) + "(first: 4)" * (
                "after" in field.args
            )
            inner = selection(field.type, hops - is_node, reached)
            parts.append(f"{prefix}{name}: {name}{arguments} {inner}")
            reached.add(f"{kind}.{name}")
    return "{" + " ".join(parts) + "}"


def blank(kind):
    kind = graphql.get_named_type(kind)
    if graphql.is_input_object_type(kind):
        return {
            name: blank(each.type)
            for name, each in kind.fields.items()
            if graphql.is_non_null_type(each.type)
        }
    return 1 if kind.name in ("Int", "Float") else "1"


def ask(api, root, name, arguments, selected):
    declared = ", ".join(f"${each}: {root.fields[name].args[each].type}" for each in arguments)
    passed = ", ".join(f"{each}: ${each}" for each in arguments)
    declared, passed = (f"({text})" if text else "" for text in (declared, passed))
    return api.post(f"{root.name.lower()} {declared} {{ {name}{passed} {selected} }}", **arguments)
