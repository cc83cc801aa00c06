"""Policy cards. Each family is one module: its notation, its effect and its wording."""
