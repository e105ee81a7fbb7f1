"""Stands in for lucas.api: each request is Python code, and `work` is the background work."""

work = []


def handle(request):
    scope = {"work": work, "reply": "done"}
    exec(request, scope)
    return str(scope["reply"])


def busy():
    return bool(work)


def think(seconds):
    return work.pop(0)()


def openings():
    return "{}"
