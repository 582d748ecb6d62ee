"""The smallest set of labs that covers a demand's needs: a set cover, solved exactly."""

from collections.abc import Collection, Mapping, Sequence

WORK_SECONDS = 2  # of CP-SAT's deterministic time, after which the best cover so far stands
_SCALE = 1_000


def smallest_cover(offers: Sequence[Mapping[int, float]], partners: Collection[tuple[int, int]]) -> list[int]:
    """`offers` has, for each need, the labs that fit it with scores up to 1. A need without any stays unmet.

    Of the smallest sets, the one with most pairs of `partners` wins, and then the one with the best scores.
    """
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    chosen = {lab: model.new_bool_var("") for lab in sorted({lab for offer in offers for lab in offer})}
    scores = []
    for offer in filter(None, offers):
        serves = {lab: model.new_bool_var("") for lab in offer}
        model.add_exactly_one(serves.values())
        for lab, serving in serves.items():
            model.add_implication(serving, chosen[lab])
            scores.append(round(_SCALE * offer[lab]) * serving)
    pairs = []
    for first, second in partners:
        pairs.append(together := model.new_bool_var(""))
        model.add_bool_and(chosen[first], chosen[second]).only_enforce_if(together)
    # Each aim is worth more than all that the later ones can add up to.
    per_pair = _SCALE * len(offers) + 1
    per_lab = per_pair * (len(pairs) + 1)
    model.minimize(per_lab * sum(chosen.values()) - per_pair * sum(pairs) - sum(scores))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_deterministic_time = 1, WORK_SECONDS
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return sorted({max(offer, key=offer.__getitem__) for offer in offers if offer})
    return [lab for lab, taken in chosen.items() if solver.value(taken)]
