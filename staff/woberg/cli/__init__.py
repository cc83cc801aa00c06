"""`staff woberg …`. Only the module of the command that is run gets imported."""
