"""The parts of the model that are fitted on held-out papers."""
