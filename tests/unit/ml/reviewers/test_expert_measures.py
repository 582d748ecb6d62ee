from collegium.answers.reviewers.experts import ExpertFigures
from collegium.ml.reviewers.evaluate import measure


def test_a_paper_counts_by_its_best_placed_answer_and_not_at_all_without_one():
    rankings, answers = [["a", "b"], ["a", "b"], ["a"], ["a"]], [{"a", "b"}, {"b"}, {"z"}, set()]
    assert measure("tfidf", "own", rankings, answers) == ExpertFigures("tfidf", "own", 3, 0.5, 0.3333, 0.6667)
    assert measure("tfidf", "own", [["a"]], [set()]) is None
