"""Turn many lines into files: `lines` finds them, `planning` gives each its outputs, and
`running.Batch` writes those that `cache` does not know to be up to date, by the folder's `record`.
"""
