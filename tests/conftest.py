"""Fixtures for every test that needs the built site or a browser."""

import pytest
from filelock import FileLock

from support.building import build_site, prebuilt_site
from support.chromium import launch_chromium, low_cpu_options
from support.serving import serve_site


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="leave out what needs a browser or a build"
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = [item for item in items if not {"browser", "build_once"} & {*item.fixturenames}]


@pytest.fixture(scope="session")
def build_once(tmp_path_factory, worker_id):
    """A function that has `make(folder)` fill a named folder, once for all xdist workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def build(name, make):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                make(folder)
                done.touch()
        return folder

    return build


@pytest.fixture(scope="session")
def site(build_once):
    """The built site's folder. LUCAS_SITE names one that is already built."""
    return prebuilt_site() or build_once("site", build_site)


@pytest.fixture(scope="session")
def site_url(site):
    with serve_site(site) as host:
        yield host.url


@pytest.fixture(scope="session")
def browser():
    with launch_chromium(**low_cpu_options()) as chromium:
        yield chromium
