"""Who a conference's reviewers and submitters are."""
