"""What a command prints for people fits a screen or two, and says where the rest is."""


def test_a_new_runs_pairs_and_the_cohorts_warnings_are_left_to_other_commands(sample, command):
    asked = ["--per-paper", 3, "--max-load", 6, "--method", "tfidf"]
    made = command("assign", "SampleConf", *asked, home=sample).stdout
    assert ("Shares:" in made, "`collegium assignments SampleConf`" in made) == (False, True)
    assert "Shares:" in command("assignments", "SampleConf", home=sample).stdout

    listed = command("cohorts", home=sample).stdout
    assert "fewer than five years" in listed
    assert "ranked on less" not in listed


def test_empty_lists_are_a_sentence(workspace, command):
    for name in ("loads", "edits", "decisions"):
        assert command(name, home=workspace).stdout.count("\n") == 1
