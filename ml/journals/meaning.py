from collegium.ml.journals.features.embeddings import FIRST_OF_VENUE

__all__ = ["FIRST_OF_VENUE"]
