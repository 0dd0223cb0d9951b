"""One loop for every network, the stages that use it, and the folder of a run."""
