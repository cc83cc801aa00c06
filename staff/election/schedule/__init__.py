"""Who stands when: planning it, mending it, and how long it takes."""
