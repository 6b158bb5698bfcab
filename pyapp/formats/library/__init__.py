"""What a player saves by name: characters, house rules and saved contests."""
