// Every constraint and index that a stored graph of format 6 has. Other indexes need a new format and file.
CREATE CONSTRAINT collegium_key IF NOT EXISTS FOR (n:Collegium) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT author_id IF NOT EXISTS FOR (n:Author) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT paper_id IF NOT EXISTS FOR (n:Paper) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT venue_id IF NOT EXISTS FOR (n:Venue) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT institution_id IF NOT EXISTS FOR (n:Institution) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT lab_id IF NOT EXISTS FOR (n:Lab) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT output_id IF NOT EXISTS FOR (n:Output) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT demand_id IF NOT EXISTS FOR (n:Demand) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT conference_name IF NOT EXISTS FOR (n:Conference) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT load_id IF NOT EXISTS FOR (n:Load) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT record_id IF NOT EXISTS FOR (n:Record) REQUIRE n.id IS UNIQUE;

// These ids are unique only within their conference.
CREATE CONSTRAINT submission_id IF NOT EXISTS FOR (n:Submission) REQUIRE (n.conference, n.id) IS UNIQUE;
CREATE CONSTRAINT reviewer_id IF NOT EXISTS FOR (n:Reviewer) REQUIRE (n.conference, n.id) IS UNIQUE;
CREATE CONSTRAINT run_number IF NOT EXISTS FOR (n:Run) REQUIRE (n.conference, n.number) IS UNIQUE;

// Real exports repeat a DOI on different records, so it has no constraint.
CREATE INDEX paper_doi IF NOT EXISTS FOR (n:Paper) ON (n.doi);
CREATE INDEX paper_year IF NOT EXISTS FOR (n:Paper) ON (n.year);
CREATE INDEX institution_key IF NOT EXISTS FOR (n:Institution) ON (n.key);
CREATE INDEX institution_name IF NOT EXISTS FOR (n:Institution) ON (n.name);
CREATE INDEX institution_ror IF NOT EXISTS FOR (n:Institution) ON (n.ror);
CREATE INDEX author_orcid IF NOT EXISTS FOR (n:Author) ON (n.orcid);
CREATE INDEX author_email IF NOT EXISTS FOR (n:Author) ON (n.email);
CREATE INDEX author_name_key IF NOT EXISTS FOR (n:Author) ON (n.name_key);
CREATE INDEX author_first_year IF NOT EXISTS FOR (n:Author) ON (n.first_year);
CREATE INDEX record_paper IF NOT EXISTS FOR (n:Record) ON (n.paper);
CREATE INDEX rows_load IF NOT EXISTS FOR (n:Rows) ON (n.load);
CREATE INDEX rows_kind IF NOT EXISTS FOR (n:Rows) ON (n.kind);

// A load sets none of these, and so does not pay for them.
CREATE INDEX paper_citations IF NOT EXISTS FOR (n:Paper) ON (n.citations);
CREATE INDEX author_citations IF NOT EXISTS FOR (n:Author) ON (n.citations);
CREATE INDEX author_career_breaks IF NOT EXISTS FOR (n:Author) ON (n.career_breaks);
CREATE INDEX author_career_start IF NOT EXISTS FOR (n:Author) ON (n.career_start);

// Only a full-text index finds a node by one item of a list. This analyzer leaves each item whole.
CREATE FULLTEXT INDEX known_keys IF NOT EXISTS FOR (n:Paper|Author|Institution|Venue)
ON EACH [n.keys, n.other_ids, n.former_ids] OPTIONS {indexConfig: {`fulltext.analyzer`: 'keyword'}};
CREATE FULLTEXT INDEX family_keys IF NOT EXISTS FOR (n:Patent)
ON EACH [n.family_keys] OPTIONS {indexConfig: {`fulltext.analyzer`: 'keyword'}};

// For `search` and the filter `text`. This analyzer drops accents, and takes each Chinese character as a word.
CREATE FULLTEXT INDEX texts IF NOT EXISTS FOR (n:Author|Paper|Venue|Institution|Lab|Output)
ON EACH [n.name, n.other_names, n.title, n.keywords, n.issn, n.scope, n.description, n.numbers]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};

// These are apart, or their words would change the scores in others' searches.
CREATE FULLTEXT INDEX confidential_texts IF NOT EXISTS FOR (n:Demand|Submission|Reviewer)
ON EACH [n.title, n.description, n.company, n.areas, n.name, n.email, n.affiliation]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
CREATE CONSTRAINT archivedpaper_id IF NOT EXISTS FOR (n:ArchivedPaper) REQUIRE (n.archive, n.id) IS UNIQUE;
CREATE INDEX archivedpaper_doi IF NOT EXISTS FOR (n:ArchivedPaper) ON (n.doi);
CREATE CONSTRAINT archivedauthor_id IF NOT EXISTS FOR (n:ArchivedAuthor) REQUIRE (n.archive, n.id) IS UNIQUE;
