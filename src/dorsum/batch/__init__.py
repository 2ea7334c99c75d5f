"""Turn many lines into files: requests, planning, resuming, dialogue sheets and reports."""
