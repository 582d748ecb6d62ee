// The settings of every run.
MATCH (run:Run)
RETURN elementId(run) AS element, run.conference AS conference, run.settings AS settings
