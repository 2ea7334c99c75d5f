"""One module a format. `table` lists them, and `settings` holds what their writers are told."""
