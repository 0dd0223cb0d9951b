"""The object that users hold, and the folder it is stored in."""
