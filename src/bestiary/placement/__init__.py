"""Find which way up an animal is."""
