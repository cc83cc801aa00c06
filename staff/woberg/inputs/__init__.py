"""The board file that an organiser may edit, and the default one."""
