"""What every method shares: its training set, its calibration, and the saving of its forecasts."""
