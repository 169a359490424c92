import pytest

from annotation.store import Store


@pytest.fixture
def store():
    with Store() as opened:
        yield opened
