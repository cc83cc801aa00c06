"""All that staff may do unasked, each with its preview. The commands, the console and the host's page share them."""
