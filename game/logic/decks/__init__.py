"""Making a deck by hand."""
