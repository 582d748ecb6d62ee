// Those of the $ids that authors in the archive of $conference have.
MATCH (author:ArchivedAuthor {archive: $conference}) WHERE author.id IN $ids
RETURN author.id AS id
