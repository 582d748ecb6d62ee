"""Make `format_5.backup` and `format_5.json`. It runs only with the release of that format, commit 228c6af.

python make_format_5.py EMPTY_FOLDER
"""

import json
import sys
from pathlib import Path

from collegium.assignments import Pin, RunSettings
from collegium.policy import Policy
from collegium.records import Bid, Conflict, Demand, Lab, Settlement
from collegium.service import backups, conferences, database, editing, identity, links, loading, reviewers
from collegium.service.labs import outcomes
from collegium.service.reviewers import conflicts, pins
from collegium.service.stars import breaks
from collegium.service.workspace import Workspace
from collegium.solving import Quotas

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[3] / "support"))
from graphs import snapshot  # noqa: E402

folder = Path(sys.argv[1])
home = Workspace.at(folder / "home")


def load(conference=None, year=None, **tables):
    for kind, rows in tables.items():
        (folder / f"{kind}.json").write_text(json.dumps(rows))
    loading.load(home, [folder / f"{kind}.json" for kind in tables], conference=conference, year=year)


load(
    papers=[
        {"id": "p1", "title": "Glazes", "year": 2018, "venue": "Kilns", "authors": "Lee, Ann; Tull, Cy"},
        {"id": "p2", "title": "Slips", "year": 2019, "venue": "Kilns", "authors": "Lee, Adam; Gone, Eve"},
    ],
    labs=[{"id": key, "name": f"Lab {key}", "region": "North"} for key in ("L", "M", "N")],
    demands=[{"id": key, "description": f"Need {key}"} for key in ("D", "E")],
)
vera = {"name": "Vera Wick", "orcid": "0000-0002-1825-0097", "email": "vera@south.test"}
load(
    "C",
    2024,
    submissions=[
        {"id": "s1", "title": "Kiln firing", "authors": [vera]},
        {"id": "s2", "title": "Bone collagen", "authors": "Wyn Xander <wyn@east.test>"},
        {"id": "s3", "title": "Glass beads"},
    ],
    reviewers=[{"id": key, "name": f"{key} Reader", "areas": "kiln"} for key in ("Ra", "Sol", "Tam", "Uma")],
)
load(
    "C",
    bids=[{"paper": paper, "reviewer": "Ra", "bid": "yes"} for paper in ("s1", "s2", "s3")],
    conflicts=[{"paper": paper, "reviewer": "Sol"} for paper in ("s1", "s2", "late")],
    outcomes=[{"demand": demand, "lab": "L", "status": "contacted"} for demand in ("D", "E")],
)
editing.set_bid(home, "C", Bid(paper="s1", reviewer="Ra", bid="no"))
editing.set_bid(home, "C", Bid(paper="s2", reviewer="Ra"))
editing.declare_conflict(home, "C", Conflict(paper="s2", reviewer="Tam", reason="family"))
conflicts.undeclare(home, "C", "s2", "Sol")
editing.save_lab(home, Lab.parse({"id": "M", "name": "陶瓷", "members": "Di Reed"}))
editing.delete_lab(home, "N")
outcomes.add_demand(home, Demand(id="F", description="Typed"))
outcomes.record_outcome(home, "D", "L", "signed", "Contract 17")
pins.set_pins(home, "C", [Pin("s1", "Tam", "pinned")])
conferences.withdraw(home, "C", reviewers=["Uma"], papers=["s3"])
identity.merge(home, ["name:lee,ann", "name:lee,adam"])
identity.erase(home, ["Gone, Eve"])
links.settle(home, "C", [Settlement.parse({"reviewer": "Ra", "author_id": "name:tull,cy"})])
breaks.set_career_breaks(home, "Tull, Cy", [2020])
reviewers.assign(home, "C", RunSettings(Quotas(1, 2), policy=Policy(coauthor_years=5)))

backups.back_up(home, HERE / "format_5.backup")
(HERE / "format_5.json").write_text(json.dumps(snapshot(home), indent=0, ensure_ascii=False), "utf-8")
database.stop(home)
