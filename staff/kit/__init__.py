"""The paper kit, as PDF files."""
