"""Each test runs in both browsers, which are started once and reset between tests."""

import pytest

from support.browser import scene
from support.browser.chromium import Chromium
from support.browser.desktop import virtual_screen
from support.browser.firefox import Firefox
from support.server import running_server


@pytest.fixture(scope="session", params=[Chromium, Firefox], ids=lambda kind: kind.name)
def kind(request):
    return request.param


@pytest.fixture(scope="session")
def headless(kind, site, tmp_path_factory):
    # Naming `site` makes it outlast the browser, whose idle connections it would wait for.
    browser = kind(tmp_path_factory.mktemp(kind.name))
    yield browser
    browser.quit()


@pytest.fixture
def server(home):
    with running_server(home) as server:
        yield server


@pytest.fixture
def browser(headless, server):
    """A browser whose extension is paired with this test's server."""
    headless.point_at(server)
    yield headless
    headless.reset()


@pytest.fixture(scope="module")
def screen(kind):
    with virtual_screen() as screen:
        yield screen


@pytest.fixture(scope="module")
def windowed(kind, screen, site, tmp_path_factory):
    browser = kind(tmp_path_factory.mktemp(kind.name), screen.display)
    yield browser
    browser.quit()


@pytest.fixture
def desktop(windowed, server):
    """Like `browser`, but in a real window on `screen`."""
    windowed.point_at(server)
    yield windowed
    windowed.reset()


@pytest.fixture(scope="session")
def site():
    with scene.site() as address:
        yield address


@pytest.fixture
def article(site, server):
    """The address of a page about which the server's made-up history has much to say."""
    scene.import_history(server)
    return f"{site}/article"
