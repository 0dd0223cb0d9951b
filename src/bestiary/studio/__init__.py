"""A local page for making animals. It calls the public interface, and holds no model logic."""
