"""The town file that an organiser may edit, and the default one."""
