"""From a photo to the animal in it: find it, cut it out, fit a body to it, and paint it."""
