import os

import pytest

from burgundy.lab.cores import run_on_threads, usable_cores


def test_threads_that_fill_the_machine_get_a_core_each_and_the_caller_keeps_all():
    cores, seen = os.sched_getaffinity(0), []
    run_on_threads(lambda: seen.append(sorted(os.sched_getaffinity(0))), usable_cores())
    assert sorted(seen) == [[core] for core in sorted(cores)]
    assert os.sched_getaffinity(0) == cores


def test_another_number_of_threads_may_run_anywhere():
    cores, seen = os.sched_getaffinity(0), []
    run_on_threads(lambda: seen.append(os.sched_getaffinity(0)), usable_cores() + 1)
    assert seen == [cores] * (len(cores) + 1)


def test_a_threads_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        run_on_threads(lambda: 1 / 0, 2)
