"""Keeps Python's garbage collector from stalling the page's worker."""

import gc

_YOUNG, _MIDDLE, _USUAL = gc.get_threshold()
_NEVER = 2**30


def defer_full_collections(put_off: bool) -> None:
    """A full collection reads every position that a search holds, and cannot be cut into slices.

    It would find nothing there: a search is freed by ``release``. Young garbage is still collected.
    """
    gc.set_threshold(_YOUNG, _MIDDLE, _NEVER if put_off else _USUAL)
