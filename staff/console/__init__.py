"""The full-screen guided console."""
