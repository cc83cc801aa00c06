"""The paper kit."""
