"""Lists and spreadsheets, read as people save them and written as Excel opens them."""
