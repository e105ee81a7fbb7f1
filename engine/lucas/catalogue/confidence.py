"""How far a share measured on a sample of deals can be trusted."""

_Z_95 = 1.959964


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for count / total, which stays accurate near 0 and 1."""
    if total == 0:
        return 0.0, 1.0
    spread = _Z_95 * (count * (total - count) / total + _Z_95**2 / 4) ** 0.5
    centre, scale = count + _Z_95**2 / 2, total + _Z_95**2
    low = (centre - spread) / scale if count > 0 else 0.0
    high = (centre + spread) / scale if count < total else 1.0
    return low, high


def winnable_interval(winnable: int, unknown: int, deals: int) -> tuple[float, float]:
    """Bounds the winnable share. Undecided deals count as lost below, and as winnable above."""
    return wilson_interval(winnable, deals)[0], wilson_interval(winnable + unknown, deals)[1]
