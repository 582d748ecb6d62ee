"""How much each kind of output counts in a lab's score."""
