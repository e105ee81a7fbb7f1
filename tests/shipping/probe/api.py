"""Stands in for lucas.api: each request is Python code, and `work` is the background work."""

work = []


def handle_as_bytes(request):
    scope = {"work": work, "reply": "done"}
    exec(bytes(request), scope)
    return str(scope["reply"]).encode()


def busy():
    return bool(work)


def run_slice(seconds):
    return work.pop(0)()


def openings():
    return "{}"
