// Authors with one of $ids, $orcids or $emails, those who submitted to $conference, and their record. One who has
// no papers is known by what that conference's submissions say.
CALL () {
  UNWIND $ids AS id MATCH (author:Author {id: id}) RETURN author
  UNION
  UNWIND $orcids AS orcid MATCH (author:Author {orcid: orcid}) RETURN author
  UNION
  UNWIND $emails AS email MATCH (author:Author {email: email}) RETURN author
  UNION
  MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-()<-[:WROTE]-(author) RETURN author
}
CALL (author) {
  MATCH (author)-[byline:AUTHORED]->(paper:Paper)
  WITH byline, paper ORDER BY coalesce(paper.year, 0) DESC, paper.id
  RETURN count(paper) AS papers, head(collect(left(paper.title, 80))) AS latest,
         collect(DISTINCT byline.institutions) AS bylines
}
CALL (bylines) {
  UNWIND bylines AS ids
  UNWIND ids AS id
  MATCH (institution:Institution {id: id})-[:PART_OF*0..5]->(place)
  RETURN collect(DISTINCT place.key) AS places, head(collect(institution.name)) AS institution
}
CALL (author, papers) {
  MATCH (author)-[wrote:WROTE]->({conference: $conference}) WHERE papers = 0
  RETURN min(wrote.orcid) AS submitted_orcid, min(wrote.emails[0]) AS submitted_email
}
RETURN author.id AS id, coalesce(author.name, author.id) AS name, coalesce(author.orcid, submitted_orcid) AS orcid,
       coalesce(author.email, submitted_email) AS email,
       papers, places, institution, latest, coalesce(author.other_names, []) AS other_names,
       coalesce(author.other_ids, []) + coalesce(author.former_ids, []) AS other_ids,
       EXISTS { (author)-[place:AUTHORED]->() WHERE author.id IN place.other_ids } AS from_database
ORDER BY papers DESC, id
