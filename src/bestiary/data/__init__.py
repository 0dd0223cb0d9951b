"""From the files that people have to a dataset of fields."""
