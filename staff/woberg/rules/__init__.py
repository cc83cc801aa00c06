"""The rules, pure. `referee.check`, `referee.apply` and `wants.wanted` are the way in."""
