"""Latent Dirichlet allocation over submissions and reviewers' papers, for affinity and for coverage."""

import numpy as np
from sklearn.preprocessing import normalize

from collegium.ml.arrays import Floats, best
from collegium.ml.reviewers.inputs import Texts
from collegium.ml.terms import PhraseFinder
from collegium.ml.vectors import document_frequencies

TOPICS = 50
TEXTS_PER_TOPIC = 10
TRAINING_TEXTS = 5_000
TERMS = 10_000
READINGS = 10_000  # a small corpus needs more passes
MAIN_SHARE = 0.15  # of a submission, for a topic to be one of its own
KNOWN_SHARE = 0.2  # of one of a reviewer's papers, for the reviewer to cover the topic


class Topics:
    def __init__(self, texts: Texts) -> None:
        from gensim.matutils import Sparse2Corpus
        from gensim.models import LdaModel

        self._texts, size = texts, len(texts.all)
        spread = document_frequencies(texts.counts)
        # A term of most texts would lead every topic.
        self._terms = best(np.where(spread > max(size / 4, TEXTS_PER_TOPIC), 0.0, spread), TERMS)
        bags = list(Sparse2Corpus(texts.counts[:, self._terms], documents_columns=False))
        sample = np.random.default_rng(0).permutation(size)[:TRAINING_TEXTS]
        model = LdaModel(
            [bags[place] for place in sample],
            num_topics=min(max(size // TEXTS_PER_TOPIC, 2), TOPICS),
            id2word=dict(enumerate(self._terms)),
            passes=min(max(READINGS // len(sample), 4), 30),
            chunksize=500,
            eval_every=None,
            random_state=0,
        )
        self._term_shares = normalize(model.get_topics(), "l1", axis=0)
        self._mixtures = normalize(np.maximum(model.inference(bags)[0] - model.alpha, 0), "l1")
        self.submissions: Floats = self._mixtures[: len(texts.questions)]
        self.reviewers: Floats = normalize([self._mixtures[rows].sum(0) for rows in texts.archives], "l1")

    def scores(self) -> Floats:
        return np.asarray(normalize(self.submissions) @ normalize(self.reviewers).T, float)

    def of_submission(self, submission: int) -> dict[int, str]:
        """Return the submission's main topics, each named by its own phrases."""
        texts, mixture = self._texts, self.submissions[submission]
        wording = PhraseFinder(texts.questions[submission])
        used = texts.vectors[[submission]][:, self._terms]
        likelihoods = mixture[:, None] * self._term_shares[:, used.indices]
        belongs = likelihoods > likelihoods.sum(axis=0) / 2
        names = {}
        for topic in best(mixture, int((mixture >= MAIN_SHARE).sum())).tolist():
            weights = used.data * belongs[topic]
            if phrases := wording.phrases(texts.vocabulary.name(self._terms[used.indices], weights), most=2):
                names[topic] = " / ".join(phrases)
        return names

    def covers(self, reviewer: int, topic: int) -> bool:
        return bool((self._mixtures[self._texts.archives[reviewer], topic] >= KNOWN_SHARE).any())
