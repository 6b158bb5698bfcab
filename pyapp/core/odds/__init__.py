"""The chances of a whole contest, from each seat's chance of each rank."""
