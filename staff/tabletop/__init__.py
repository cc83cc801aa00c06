"""What the table games share. It knows neither."""
