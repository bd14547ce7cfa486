import asyncio

import pytest

from tests.tables.hosting import Host


@pytest.fixture
def host():
    with asyncio.Runner() as runner:
        yield Host(runner)
