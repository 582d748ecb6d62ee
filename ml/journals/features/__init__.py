"""The indexes that compare a manuscript with each venue. `paper_index` lists the features."""
