"""Results as HTML pages that stand alone."""
