"""Teams. A team is a player, so the rules know nothing of them: this folder keeps who is in each."""
