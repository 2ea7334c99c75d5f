"""Pictures of a motion: the side view, mouth drawings and the viewer's pages."""
