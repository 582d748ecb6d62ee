"""The syntaxes that several formats share: JSON and XML of any size, tagged text and tables."""
