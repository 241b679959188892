"""The memory experiment: its boards, its correction for guessing, and what its trials come to."""
