"""Who are the rising stars?"""

from collegium.answers.stars import StarFilters as Filters
from collegium.service.stars.ask import ask as rising_stars
from collegium.service.stars.ask import cohort_summaries, cohorts, star
from collegium.service.stars.breaks import career_breaks, set_career_breaks
from collegium.service.stars.evaluate import evaluate as backtest
from collegium.service.stars.evaluate import export_report, track_record

__all__ = [
    "Filters",
    "backtest",
    "career_breaks",
    "cohort_summaries",
    "cohorts",
    "export_report",
    "rising_stars",
    "set_career_breaks",
    "star",
    "track_record",
]
