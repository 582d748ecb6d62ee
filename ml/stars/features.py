"""The features of a career. None counts a citation between papers that share an author.

To add one, return it from a query in `cypher/stars/features/`, and list its name under a theme here.
It is never null. Then run `collegium build --all`, as saved cohorts lack it.
"""

# Shan, Ding, Zhao, Zhou, Jia and Li's author, social, venue and start features, in their order.
PUBLISHED = """
    papers citations mean_citations credit mean_credit
    coauthors coauthor_papers mean_coauthor_papers coauthor_citations mean_coauthor_citations
    pagerank coauthor_pagerank mean_coauthor_pagerank paper_pagerank mean_paper_pagerank
    tier_a_papers tier_b_papers tier_c_papers
    first_year_papers second_year_papers first_year_citations second_year_citations
""".split()

# A theme is features that move together, as one of them alone would be a misleading reason for a forecast.
# An explanation shows the first, which the notice `stars.measure_THEME` describes.
THEMES = {
    "citations": """citations mean_citations recent_citations last_year_citations citation_rate cited_promise
        paper_pagerank mean_paper_pagerank first_year_citations second_year_citations""".split(),
    "output": """papers recent_papers first_author_papers credit mean_credit first_year_papers
        second_year_papers""".split(),
    "venues": """venue_impact mean_venue_impact recent_venue_impact venue_growth promise
        tier_a_papers tier_b_papers tier_c_papers""".split(),
    "references": ["references", "recent_references"],
    "network": ["coauthors", "pagerank", "mean_team"],
    "collaborators": """best_coauthor_citations coauthor_papers mean_coauthor_papers coauthor_citations
        mean_coauthor_citations coauthor_pagerank mean_coauthor_pagerank""".split(),
    "outlook": ["expected_citations"],
}
FEATURES = list(dict.fromkeys(PUBLISHED + [name for theme in THEMES.values() for name in theme]))
