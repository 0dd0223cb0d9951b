"""Which way up an animal is, how anchors match between animals, and where a part belongs."""
