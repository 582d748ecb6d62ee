"""The four questions: what is asked, and what comes back. `--json` and GraphQL give these as they are."""
