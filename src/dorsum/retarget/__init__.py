"""From a motion to somebody else's controls: blend shapes, visemes, bones and mouth drawings."""
