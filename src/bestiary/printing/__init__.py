"""From a generated animal to a figurine that a 3D printer can make."""
