// Store forecasts. $rows: {id, probability, score, model, cohort, as_of, factors, papers, citations, coauthors}.
// `public_probability` and `public_cohort` take no account of career breaks. A row with only an id removes one.
UNWIND $rows AS row
MATCH (author:Author {id: row.id})
SET author.star_probability = row.probability, author.star_score = row.score, author.star_model = row.model,
    author.star_cohort = row.cohort, author.star_as_of = row.as_of, author.star_factors = row.factors,
    author.early_papers = row.papers, author.early_citations = row.citations,
    author.early_coauthors = row.coauthors,
    author.public_star_probability = row.public_probability, author.public_star_cohort = row.public_cohort
