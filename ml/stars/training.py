from collegium.ml.stars.forecasting.training_set import FEWEST_AUTHORS
from collegium.ml.stars.forecasting.training_set import training_years as teaching_years

__all__ = ["FEWEST_AUTHORS", "teaching_years"]
