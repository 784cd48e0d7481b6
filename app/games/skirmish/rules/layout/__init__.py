"""Making a fair field, and saying what is unfair about one."""
