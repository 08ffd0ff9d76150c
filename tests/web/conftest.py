from contextlib import closing

import pytest

from support.api import Api


@pytest.fixture
def api(home):
    with closing(Api(home)) as opened:
        yield opened
