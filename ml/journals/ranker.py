from collegium.ml.journals.estimators.ranking_network import LEAST_EXAMPLES

__all__ = ["LEAST_EXAMPLES"]
