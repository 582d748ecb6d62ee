// Every relationship, with `offsets` as in nodes.cypher.
MATCH (source)-[tie]->(target)
WITH source, tie, target, properties(tie) AS properties
RETURN elementId(source) AS source, type(tie) AS type, elementId(target) AS target, properties,
       [name IN keys(properties)
        WHERE (properties[name] IS :: ZONED DATETIME | ZONED TIME | LIST<ZONED DATETIME> | LIST<ZONED TIME>)
        | [name, [time IN [] + properties[name] | CASE time.timezone WHEN time.offset THEN time.offsetSeconds END]]
       ] AS offsets
