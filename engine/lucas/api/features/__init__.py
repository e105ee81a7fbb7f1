"""The commands, grouped under the names of the page's features in `web/js/features`."""
