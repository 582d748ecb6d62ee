import pytest

from collegium.errors import InputError
from collegium.service.reviewers.committee import policies
from collegium.service.workspace import Workspace


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("coauthor_yeras = 3", "no setting 'coauthor_yeras'"),
        ("coauthor_years = -1", "between 0 and 100"),
        ("coauthor_years = 'many'", "coauthor_years: Input should be a valid integer"),
        ("rules = ['friendship']", "no conflict rule 'friendship'"),
        ("rules = [", "not TOML"),
        ("# nothing", "no settings"),
    ],
)
def test_a_wrong_policy_names_its_file_and_cause(tmp_path, text, cause):
    (tmp_path / "policy.toml").write_text(text)
    with pytest.raises(InputError, match=f"policy.toml: .*{cause}"):
        policies.read_policy(Workspace.at(tmp_path), str(tmp_path / "policy.toml"))


def test_the_presets_have_their_windows():
    years = {name: policies.preset(name).coauthor_years for name in policies.presets()}
    assert years == {"default": 3, "openreview": 100, "neurips": 3, "nsf": 4, "acm-tops": 4}
