"""Each test runs in both browsers, which are started once and reset between tests."""

import pytest

from support.browser.chromium import Chromium
from support.browser.firefox import Firefox
from support.server import running_server


@pytest.fixture(scope="session", params=[Chromium, Firefox], ids=lambda kind: kind.name)
def kind(request):
    return request.param


@pytest.fixture(scope="session")
def headless(kind, tmp_path_factory):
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
