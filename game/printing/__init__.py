"""PDFs for a coach. Only `documents` and what it imports need fpdf2, which is slow to load."""
