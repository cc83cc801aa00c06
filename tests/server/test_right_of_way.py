"""Work that can wait does, but never for good."""

from concurrent.futures import ThreadPoolExecutor, wait

from staff.web import right_of_way
from staff.web.right_of_way import RightOfWay


def test_others_wait_until_it_is_given_up(monkeypatch):
    monkeypatch.setattr(right_of_way, "_SECONDS", 600)
    way = RightOfWay()
    with ThreadPoolExecutor() as pool:
        with way.taken():
            other = pool.submit(way.give)
            assert not wait([other], 0.05).done
        other.result(20)


def test_a_holder_that_gives_way_is_no_longer_waited_for(monkeypatch):
    monkeypatch.setattr(right_of_way, "_SECONDS", 600)
    way = RightOfWay()
    with ThreadPoolExecutor() as pool, way.taken():
        other = pool.submit(way.give)
        way.give()
        assert wait([other], 20).done


def test_a_holder_that_is_stuck_stops_nobody():
    way = RightOfWay()
    with ThreadPoolExecutor() as pool, way.taken():
        assert wait([pool.submit(way.give)], 20).done
