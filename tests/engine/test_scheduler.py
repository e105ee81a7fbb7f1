"""One scheduler runs all background work, and an event carries the view."""

from lucas.api.scheduler import BACKGROUND, IDLE, REQUESTED, JobKind, Scheduler
from support.page import Page

SEARCH = JobKind("search", REQUESTED, ("move",), uses_solver=True)
LESSER_SEARCH = JobKind("lesser", BACKGROUND, uses_solver=True)
CHORE = JobKind("chore", IDLE)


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
    scheduler.start(CHORE, job("chore"))
    scheduler.run(0)
    scheduler.start(SEARCH, job("search"))
    assert results(scheduler) == ["search", "chore"]


def test_a_cause_cancels_only_the_jobs_that_declare_it():
    scheduler, closed = Scheduler(), []
    scheduler.start(CHORE, job("chore"))
    scheduler.start(SEARCH, job("search", closed))
    scheduler.run(0)
    scheduler.cancel("mode")
    assert closed == []
    scheduler.cancel("move")
    assert (closed, results(scheduler)) == (["search"], ["chore"])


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
