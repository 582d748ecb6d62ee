import pytest

from support.bibliographies import records_of


@pytest.fixture
def read(tmp_path):
    def read(text, name="export.dat", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return records_of(tmp_path / name, encoding)

    return read
