"""Marks for the cases of one test."""

import pytest


def first_is_quick(names, cases, **options):
    """`pytest.mark.parametrize`, with every case but the first marked long."""
    first, *others = cases
    has_one_name = isinstance(names, str) and "," not in names
    marked = (pytest.param(*([case] if has_one_name else case), marks=pytest.mark.long) for case in others)
    return pytest.mark.parametrize(names, [first, *marked], **options)
