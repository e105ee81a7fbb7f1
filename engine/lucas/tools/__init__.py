"""Programs for maintainers. The page does not ship them."""
