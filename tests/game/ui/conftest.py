import pytest

from annotation.store import Store


@pytest.fixture
def new_store():
    with Store() as store:
        yield store


@pytest.fixture
def store(new_store):
    new_store.set_consent(True)
    return new_store
