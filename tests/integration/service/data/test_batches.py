"""A command reads its question from a manuscript's file."""

TITLE = "Genome editing for drought tolerance in rice"
MANUSCRIPT = f"""# {TITLE}

## Abstract

We edit three genes. Yield rises by a tenth.

**Keywords:** rice, drought

## Why

Text.

## References

1. Lee, A. (2020). Roots. doi:10.5555/roots.1
"""


def test_the_command_reads_a_file(sample, command, tmp_path):
    (tmp_path / "a.md").write_text(MANUSCRIPT, encoding="utf-8")
    printed = command("journals", "--manuscript", "a.md", home=sample)
    assert TITLE in printed.stdout
    assert "Crop Genetics" in printed.stdout
    assert TITLE not in printed.stderr
