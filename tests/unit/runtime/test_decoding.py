import io

import pytest

from collegium.errors import InputError
from collegium.notices import Wording, worded
from collegium.runtime.decoding import decode


def test_lines_end_alike_and_lose_their_byte_order_marks():
    file = io.BytesIO("\ufeffa\r\n\ufeffb\rcdefg".encode())
    assert list(decode(file, size=4)) == ["a\n", "b\n", "cdef", "g"]


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("before", [0, 3, 10_000])
def test_the_error_names_the_line_and_the_cure_of_each_way_in(before, ending):
    with pytest.raises(InputError, match=f"not utf-8 text at line {before + 1},.*--encoding") as caught:
        list(decode(io.BytesIO((b"title" + ending) * before + b"\xe9t\xe9" + ending)))
    assert "文本编码" in worded(caught.value.notice, Wording("zh", "console"))


@pytest.mark.parametrize("name", ["klingon", "base64"])
def test_a_name_that_is_no_text_encoding_is_refused(name):
    with pytest.raises(InputError, match=f"no text encoding '{name}'"):
        list(decode(io.BytesIO(b"a"), name))
