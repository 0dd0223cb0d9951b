"""What is known of each species, and captions to learn from."""
