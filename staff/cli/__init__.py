"""The `staff` command."""
