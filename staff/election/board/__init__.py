"""The show on the projector, and the MC's desk that runs it."""
