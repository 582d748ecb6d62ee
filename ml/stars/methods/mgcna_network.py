"""MGCNA (Shan, Ding, Zhao, Zhou, Jia and Li): a GCN on each of two graphs, attention, and a classifier.

With one graph it is a plain GCN, and with none a perceptron of the same size.
"""

import warnings
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from sklearn.neighbors import kneighbors_graph

from collegium.errors import InputError
from collegium.ml.arrays import Floats
from collegium.ml.geometric import Batch, Data, GCNConv, gcn_norm, to_torch_csr_tensor, to_undirected
from collegium.ml.stars.forecasting.training_set import SEED, TrainingSet
from collegium.ml.stars.inputs import Cohort
from collegium.ml.stars.methods.mgcna import Design
from collegium.ml.store import Parts
from collegium.notices import Notice

# The paper's settings.
NEIGHBOURS = 10
DIMENSIONS = 32
DROPOUT = 0.5
LEARNING_RATE = 0.01
# Those that it leaves open.
WEIGHT_DECAY = 5e-3
MOST_EPOCHS = 200
PATIENCE = 15
LARGEST_COHORT = 50_000  # the search for neighbours grows with its square


class Mgcna(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, design: Design) -> None:
        super().__init__()
        sizes = (design.features, DIMENSIONS)
        self.branches = torch.nn.ModuleList(
            torch.nn.ModuleList(GCNConv(size, DIMENSIONS, normalize=False) for size in sizes)
            for _ in design.graphs
        )
        self.attention = design.attention and torch.nn.Sequential(
            torch.nn.Linear(DIMENSIONS, DIMENSIONS // 2),
            torch.nn.Tanh(),
            torch.nn.Linear(DIMENSIONS // 2, 1, bias=False),
        )
        self.classifier = torch.nn.Linear(DIMENSIONS, 1)
        torch.nn.init.constant_(self.classifier.bias, -2.0)  # about one in ten

    def forward(self, features: torch.Tensor, graphs: Sequence[torch.Tensor]) -> torch.Tensor:
        views = []
        for (first, second), graph in zip(self.branches, graphs, strict=True):
            hidden = torch.nn.functional.dropout(first(features, graph).relu(), DROPOUT, self.training)
            views.append(second(hidden, graph))
        stacked = torch.stack(views, dim=1)
        weights = self.attention(stacked).softmax(dim=1) if self.attention else 1 / len(views)
        return self.classifier((weights * stacked).sum(dim=1)).squeeze(1)


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def train(training: TrainingSet, design: Design) -> Parts:
    """Keep the weights of the epoch that did best on the people held out."""
    features, graphs = _inputs(training.cohorts, training.features, design)
    stars = torch.tensor(training.stars, dtype=torch.float32, device=device())
    held = torch.tensor(training.held_out, device=device())
    loss = torch.nn.BCEWithLogitsLoss()
    with torch.random.fork_rng():  # so that the seed leaves the random numbers of a calling program alone
        torch.manual_seed(SEED)
        network = Mgcna(design).to(device())
        optimiser = torch.optim.Adam(network.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY)
        lowest, best_epoch, weights = float("inf"), 0, {}
        for epoch in range(1, MOST_EPOCHS + 1):
            optimiser.zero_grad()
            loss(network.train()(features, graphs)[~held], stars[~held]).backward()
            optimiser.step()
            with torch.no_grad():
                error = loss(network.eval()(features, graphs)[held], stars[held]).item()
            if error < lowest:
                lowest, best_epoch = error, epoch
                weights = {name: part.cpu().numpy().copy() for name, part in network.state_dict().items()}
            elif epoch - best_epoch >= PATIENCE:
                break
    return {"design": asdict(design), "epochs": epoch, "best_epoch": best_epoch, **weights}


def score(model: Parts, cohort: Cohort, features: Floats) -> Floats:
    design = Design(**model["design"])
    network = Mgcna(design)
    network.load_state_dict({name: torch.tensor(model[name]) for name in network.state_dict()})
    with torch.no_grad():
        scores = network.to(device()).eval()(*_inputs([cohort], features, design))
    return np.asarray(scores.cpu(), float)


def _inputs(cohorts: Sequence[Cohort], features: Floats, design: Design) -> tuple[Any, list[Any]]:
    """Put the cohorts side by side, as one graph of each kind with no edge between two cohorts."""
    graphs = []
    for kind in design.graphs:
        parts = [
            Data(edge_index=_edges(cohort, kind, design.features), num_nodes=len(cohort.ids))
            for cohort in cohorts
        ]
        edges, weights = gcn_norm(Batch.from_data_list(parts).edge_index, num_nodes=len(features))
        with warnings.catch_warnings(action="ignore"):  # that sparse tensors are in beta
            graphs.append(to_torch_csr_tensor(edges, weights, len(features)).to(device()))
    return torch.tensor(features[:, : design.features], dtype=torch.float32, device=device()), graphs


@lru_cache(maxsize=64)
def _edges(cohort: Cohort, kind: str, features: int) -> torch.Tensor:
    people = len(cohort.ids)
    if kind == "coauthors":
        return torch.tensor(cohort.ties, dtype=torch.long)
    if kind == "none" or people == 1:
        return torch.zeros((2, 0), dtype=torch.long)
    if people > LARGEST_COHORT:
        raise InputError(Notice("stars.large_cohort", year=cohort.year, people=people, most=LARGEST_COHORT))
    nearest = kneighbors_graph(cohort.features[:, :features], min(NEIGHBOURS, people - 1), metric="cosine")
    return to_undirected(torch.tensor(np.array(nearest.nonzero()), dtype=torch.long), num_nodes=people)
