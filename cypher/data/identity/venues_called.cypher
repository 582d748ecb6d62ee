// The venues whose name or ISSN is $text, among those that the full-text $search finds.
CALL db.index.fulltext.queryNodes('texts', $search) YIELD node
WITH node WHERE node:Venue AND (toLower(node.name) = toLower($text) OR size($text) = 9 AND node.issn CONTAINS toUpper($text))
RETURN node.id AS id
