"""`python -m dorsum` is the `dorsum` command."""

from dorsum.cli import main

raise SystemExit(main())
