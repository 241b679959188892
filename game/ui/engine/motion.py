"""Timing for animations."""


def progress(now: int, start: int, length: int) -> float:
    return min(1.0, max(0.0, (now - start) / length))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3
