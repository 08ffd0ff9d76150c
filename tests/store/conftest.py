from contextlib import closing

import pytest

from folktag.store.database import connect


@pytest.fixture
def db(home):
    with closing(connect(home)) as connection:
        yield connection
