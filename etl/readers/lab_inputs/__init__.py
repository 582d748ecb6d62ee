"""Read the files that tune the matching of labs: labelled pairs of texts, and judgement matrices."""
