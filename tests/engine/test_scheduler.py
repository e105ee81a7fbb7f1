"""One scheduler runs all background work, and an event carries the view."""

import json
from base64 import b64encode

from lucas.api.scheduler import BACKGROUND, CLEAN_UP, REQUESTED, JobKind, Scheduler
from lucas.stored.links import encode_position_link
from support.coaching import careless_game
from support.page import Page
from support.positions import slow_to_decide

SEARCH = JobKind("search", REQUESTED, ("move",), uses_solver=True)
LESSER_SEARCH = JobKind("lesser", BACKGROUND, uses_solver=True)
TIDYING = JobKind("tidying", CLEAN_UP)


def job(result, log=None):
    try:
        yield None
        return {"value": result}
    finally:
        if log is not None:
            log.append(result)


def results(scheduler):
    events = []
    while scheduler.running:
        events.append(scheduler.run(0))
    return [event["result"]["value"] for event in events if event]


def test_the_highest_priority_runs_first_and_the_others_wait():
    scheduler = Scheduler()
    scheduler.start(TIDYING, job("tidying"))
    scheduler.run(0)
    scheduler.start(SEARCH, job("search"))
    assert results(scheduler) == ["search", "tidying"]


def test_a_cause_cancels_only_the_jobs_that_declare_it():
    scheduler, closed = Scheduler(), []
    scheduler.start(TIDYING, job("tidying"))
    scheduler.start(SEARCH, job("search", closed))
    scheduler.run(0)
    scheduler.cancel("mode")
    assert closed == []
    scheduler.cancel("move")
    assert (closed, results(scheduler)) == (["search"], ["tidying"])


def test_two_searches_never_run_side_by_side():
    for kinds in ((SEARCH, LESSER_SEARCH), (LESSER_SEARCH, SEARCH)):
        scheduler = Scheduler()
        for kind in kinds:
            scheduler.start(kind, job(kind.name))
        assert results(scheduler) == ["search"]


def test_a_job_goes_on_when_the_same_question_is_asked_again():
    for second_question, expected in (("same", "first"), ("another", "second")):
        scheduler = Scheduler()
        scheduler.start(SEARCH, job("first"), "same")
        scheduler.start(SEARCH, job("second"), second_question)
        assert results(scheduler) == [expected]


def test_a_hints_event_has_the_view_in_which_a_tap_follows_it_until_the_cards_change():
    page, surprises = Page(), 0
    while page.view["state"] != "won":
        usual = page.view["plays"]
        move = page.job("hint")["move"]
        if move["goes"] == "draw":
            page.ask("draw")
            continue
        source = move["from"]
        assert page.view["plays"][source][0]["tap"] == move["to"]
        assert page.ask("tap", **{"from": source})["steps"][0]["to"] == move["to"]
        if usual[source][0]["tap"] != move["to"]:
            surprises += 1
            assert page.ask("undo")["view"]["plays"] == usual
            page.ask("redo")
    assert surprises > 0


def jobs_until_done(page, name):
    """The jobs that are still running when this one has finished."""
    for _ in range(10_000):
        event = json.loads(page.api.run_slice(0) or "{}")
        if event.get("job") == name and "result" in event:
            return event["jobs"]
    raise AssertionError(f"{name} did not finish")


def test_an_import_does_not_wait_for_a_long_search():
    export, page = Page().export(), Page(slow_to_decide())
    page.ask("hint")
    page.ask("importPart", offset=0, base64=b64encode(export.encode()).decode())
    page.ask("import")
    assert "hint" in jobs_until_done(page, "import")


def test_habits_do_not_wait_for_the_live_verdict():
    page = Page()
    page.ask("deal", number="2", variant="one-deck")
    page.play(*careless_game(2, "one-deck").moves[:16])
    page.ask("deal", number="3", variant="one-deck")
    page.ask("link", link=encode_position_link(slow_to_decide()))
    page.options["verdict"] = True
    page.ask("habits", variant="one-deck", game=page.ask("habits", variant="one-deck")["next"])
    assert "verdict" in jobs_until_done(page, "habits")
