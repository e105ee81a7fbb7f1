"""What players keep and send: saves, records, exports and links. See docs/formats.md."""
