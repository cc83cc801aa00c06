"""What players' and helpers' phones are shown, and what they report."""
