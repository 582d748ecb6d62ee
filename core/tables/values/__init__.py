"""What cells hold: placeholders, quantities and short dates, and the faults that cost a cell."""
