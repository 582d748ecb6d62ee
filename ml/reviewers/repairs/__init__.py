"""What a repair keeps beyond the pairs: the floor of `fair`, and the cap of `randomized`."""
