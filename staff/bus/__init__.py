"""Hide from the Bus, a table game of queues."""
