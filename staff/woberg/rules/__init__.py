"""The rules, pure. `referee.check`, `referee.apply` and `wants.open_wants` are the way in."""
