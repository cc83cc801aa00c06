"""Chips reported from phones, which wait beside the journal for staff."""
