import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support.server import Server  # noqa: E402
from tests.support.services import Postgres  # noqa: E402

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server that tests share. To kill a server or give it flags, use `start_server`."""
    shared = Server(tmp_path_factory.mktemp("server") / "mazehall.db")
    yield shared
    shared.stop()
    log = shared.log
    assert "Traceback" not in log, log


@pytest.fixture
def start_server(tmp_path):
    started = []

    def start(*flags, database=None, **options):
        started.append(Server(database or tmp_path / f"{len(started)}.db", *flags, **options))
        return started[-1]

    yield start
    for own in started:
        own.kill()


@pytest.fixture(scope="session")
def postgres():
    database = Postgres()
    yield database
    database.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """Where an empty database is, once of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "mazehall.db")
    return request.getfixturevalue("postgres").new_database()
