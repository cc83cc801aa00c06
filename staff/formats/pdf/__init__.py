"""Pages of fitted text and shapes, as PDF files."""
