"""A paperless game together with what its players have sent, which waits beside the journal."""
