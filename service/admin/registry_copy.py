"""What a backup keeps of the registry: the record of changes, the marks of the erased, and tokens' names.

It holds no token's hash, since it cannot know which tokens will be revoked after it.
"""

from collections import Counter
from pathlib import Path

from collegium.etl.export.backup import ChangeRow, RegistryCopy, TokenRow
from collegium.service.admin.registry import now, registry
from collegium.service.data.erase.kept_marks import kept_marks

_CHANGE, _TOKEN = ", ".join(ChangeRow._fields), ", ".join(TokenRow._fields)


def copy_registry(home: Path) -> RegistryCopy:
    with registry(home) as database:
        changes = [
            ChangeRow(*row) for row in database.execute(f"SELECT {_CHANGE} FROM changes ORDER BY number")
        ]
        tokens = [TokenRow(*row) for row in database.execute(f"SELECT {_TOKEN} FROM tokens")]
    return RegistryCopy(changes=changes, tokens=tokens, erasures=[*map(sorted, kept_marks(home))])


def restore_tokens(home: Path, copy: RegistryCopy) -> list[str]:
    """Add as revoked the tokens that the home lacks, so that it stays guarded. Name those that had worked."""
    with registry(home) as database:
        known = {name for (name,) in database.execute("SELECT name FROM tokens")}
        lacking = [token for token in copy.tokens if token.name not in known]
        rows = (token._replace(revoked=token.revoked or now()) for token in lacking)
        database.executemany(f"INSERT INTO tokens ({_TOKEN}) VALUES (?, ?, ?, ?, ?, ?)", rows)
    return [token.name for token in lacking if not token.revoked and (token.expires or "9") > now()]


def restore_changes(home: Path, copy: RegistryCopy) -> None:
    """Add the changes that this home has no record of. An erasure may since have blanked a subject."""
    with registry(home) as database:
        known = Counter(map(tuple, database.execute("SELECT time, who, action FROM changes")))
        for change in copy.changes:
            if known[key := (change.time, change.who, change.action)]:
                known[key] -= 1
            else:
                database.execute(f"INSERT INTO changes ({_CHANGE}) VALUES (?, ?, ?, ?, ?, ?)", change)
