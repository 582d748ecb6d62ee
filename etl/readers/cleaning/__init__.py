"""Clean the values that the formats find, so that one paper comes out alike from all of them."""
