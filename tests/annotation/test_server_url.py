import pytest
from sqlalchemy import event

from annotation.database import CONNECT_WAIT_SECONDS, _engine
from annotation.location import locate


class Seen(Exception):
    pass


def given_to_the_driver(url):
    """Stops short of connecting."""

    def stop(_dialect, _record, _arguments, options):
        raise Seen(options)

    engine = _engine(locate(url))
    event.listen(engine, "do_connect", stop)
    with pytest.raises(Seen) as seen:
        engine.connect()
    return seen.value.args[0]


def test_a_url_may_name_a_standby_and_its_own_time_out():
    options = given_to_the_driver("postgresql://user@/games?host=first:5432&host=second:5433")
    assert (options["host"], options["port"]) == ("first,second", "5432,5433")
    assert int(options["connect_timeout"]) == CONNECT_WAIT_SECONDS
    assert given_to_the_driver("postgresql://user@first/games?connect_timeout=3")["connect_timeout"] == "3"
