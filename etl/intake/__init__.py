"""The first step of a load: `reading` asks the readers for each file's rows, and `rows` checks them."""
