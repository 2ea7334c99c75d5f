"""The page that plays a motion. `bundle.js` is built from `web/`."""
