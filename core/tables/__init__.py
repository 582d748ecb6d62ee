"""The product's own tables: the record of each, and the cells that records are made of."""
