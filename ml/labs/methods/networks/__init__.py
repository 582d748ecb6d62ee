"""BERT-TextRCNN (Tian, Li and Ma) and its controls: networks that score a pair of texts."""
