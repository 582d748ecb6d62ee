"""What is read from Java's output."""

from collegium.graph.server.process import failure_cause


def test_the_deepest_cause_is_chosen():
    log = "INFO Starting\nERROR Failed\n\tat x\nCaused by: outer\n\tat y\nCaused by: disk full\n\t... 3 more"
    assert failure_cause(log) == "disk full"
