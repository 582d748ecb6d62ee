"""What a repair must mend, and what it keeps: the floor of `fair`, the cap of `randomized`."""
