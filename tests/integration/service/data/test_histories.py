"""Random histories of loads, edits, undos, erasures, backups and restores, beside a plain model of them."""

import copy
import gzip
import json
import random
import re
from contextlib import suppress

import pytest

from collegium.answers.reviewers.assignments import Pin
from collegium.errors import NotFoundError
from collegium.service.admin import backups, database
from collegium.service.data import loading
from collegium.service.data.erase import erasure
from collegium.service.labs import editing, outcomes
from collegium.service.reviewers.committee import conferences, declaring, pins
from collegium.tables.records import Bid, Conflict, Demand, Lab

from support.graphs import HISTORY, assert_equal, snapshot

STEPS = 45
PEOPLE = {
    f"r{number}": {"name": name, "email": f"{name.split()[1].lower()}@example.org"}
    for number, name in enumerate(["Hedda Zwick", "Omar Quill", "Ines Varga", "Piet Jonker"])
}
IDS = {"papers": ["p1", "p2", "p3"], "labs": ["L", "M"], "demands": ["D", "E"], "submissions": ["s", "t"]}
TEXT = {"papers": "title", "labs": "name", "demands": "description", "submissions": "title"}
STATUSES = ["contacted", "declined", "signed"]
STORED = {
    "papers": "MATCH (n:Paper) RETURN n.id, n.title",
    "labs": "MATCH (n:Lab) RETURN n.id, n.name",
    "demands": "MATCH (n:Demand) RETURN n.id, n.description",
    "submissions": "MATCH (n:Submission) RETURN n.id, n.title",
    "reviewers": "MATCH (n:Reviewer) RETURN n.id, true",
    "bids": "MATCH (r)-[t:BID_ON]->(s) RETURN s.id + ' ' + r.id, t.bid",
    "conflicts": "MATCH (r)-[:CONFLICTS_WITH {rule: 'declared'}]->(s) RETURN s.id + ' ' + r.id, true",
    "pins": "MATCH (r)-[:FORBIDDEN]->(s) RETURN s.id + ' ' + r.id, true",
    "withdrawn": "MATCH (n:Submission {withdrawn: true}) RETURN n.id, true",
    "outcomes": "MATCH (d)-[t:OUTCOME]->(l) RETURN d.id + ' ' + l.id, t.status",
}
ENDS = {
    **dict.fromkeys(("bids", "conflicts", "pins"), ("submissions", "reviewers")),
    "withdrawn": ("submissions",),
    "outcomes": ("demands", "labs"),
}


class Model:
    """Each entry says one table's values by key. None takes a value away."""

    def __init__(self):
        self.entries, self.turns = {}, []

    def enter(self, entry, table, values, *, typed):
        self.entries[entry] = table, dict(values), typed
        self.turns.append(entry)

    def undo(self, entry):
        del self.entries[entry]
        self.turns = [turn for turn in self.turns if turn != entry]

    def purge(self, demand):
        for entry, (table, values, typed) in [*self.entries.items()]:
            for key in [key for key in values if table in ("demands", "outcomes") and key[0] == demand]:
                del values[key]
            if typed and not values:
                self.undo(entry)

    def forget(self, erased):
        """An edit about an erased person goes with them."""
        for entry, (_, values, typed) in [*self.entries.items()]:
            if typed and any(key.split()[-1] in erased for key in values):
                self.undo(entry)

    def expected(self, erased):
        state, loaded = {table: {} for table in STORED}, {}
        for table, values, typed in map(self.entries.get, self.turns):
            for key, value in values.items():
                earlier = loaded.setdefault((table, key), [])
                old_news = table in ENDS and value in (earlier if table == "outcomes" else earlier[-1:])
                if typed or not old_news:
                    state[table][key] = value
                earlier += [] if typed else [value]
        state["reviewers"] |= dict.fromkeys(erased)
        return {
            table: {
                (key, value)
                for key, value in values.items()
                if value
                and all(
                    state[end].get(part) for end, part in zip(ENDS.get(table, ()), key.split(), strict=False)
                )
            }
            for table, values in state.items()
        }


class History:
    def __init__(self, workspace, folder, seed):
        self.home, self.folder, self.draw = workspace, folder, random.Random(seed)
        self.model, self.erased, self.files, self.backup = Model(), set(), [], None
        self.repeatable = {}  # how to make each entry that describes nodes again

    def stored(self, table):
        return sorted(key for key, _ in self.model.expected(self.erased)[table])

    def load(self):
        table = self.draw.choice(
            [*IDS, "submissions", "reviewers", "reviewers", "bids", "conflicts", "outcomes"]
        )
        rows = dict(self._row(table) for _ in range(3))
        (path := self.folder / str(len(self.files)) / f"{table}.json").parent.mkdir()
        path.write_text(json.dumps([row for _, row in rows.values()]))
        self.files.append((path, table, {key: value for key, (value, _) in rows.items()}))
        self._load(*self.files[-1])

    def load_again(self):
        if self.files:
            self._load(*self.draw.choice(self.files))

    def edit(self):
        draw, home = self.draw, self.home
        lab, demand, text = draw.choice(IDS["labs"]), draw.choice(IDS["demands"]), f"Typed {draw.random()}"
        choices = [
            ("labs", lab, text, lambda: editing.save_lab(home, Lab.parse({"id": lab, "name": text}))),
            ("demands", demand, text, lambda: editing.add_demand(home, Demand(id=demand, description=text))),
        ]
        if lab in self.stored("labs"):
            choices.append(("labs", lab, None, lambda: editing.delete_lab(home, lab)))
            if demand in self.stored("demands"):
                status = draw.choice([*STATUSES, None])
                record = lambda: outcomes.record_outcome(home, demand, lab, status or "none")  # noqa: E731
                choices += [("outcomes", f"{demand} {lab}", status, record)] * 3
        if self.stored("submissions") and self.stored("reviewers"):
            paper, who = draw.choice(self.stored("submissions")), draw.choice(self.stored("reviewers"))
            pair, key, bid = (
                {"paper": paper, "reviewer": who},
                f"{paper} {who}",
                draw.choice(["yes", "no", None]),
            )
            choices += [
                ("bids", key, bid, lambda: declaring.set_bid(home, "C", Bid(**pair, bid=bid))),
                ("conflicts", key, True, lambda: declaring.declare_conflict(home, "C", Conflict(**pair))),
                ("pins", key, True, lambda: pins.set_pins(home, "C", [Pin(paper, who, "forbidden")])),
                ("withdrawn", paper, True, lambda: conferences.withdraw(home, "C", papers=[paper])),
            ] * 2
        table, key, value, make = draw.choice(choices)
        make()
        self.model.enter(entry := loading.past_edits(home)[-1].id, table, {key: value}, typed=True)
        if table == "labs":
            self.repeatable[entry] = make

    def undo(self):
        if self.model.entries:
            loading.undo(self.home, entry := self.draw.choice([*self.model.entries]))
            self.model.undo(entry)

    def delete_demand(self):
        if demands := self.stored("demands"):
            editing.delete_demand(self.home, demand := self.draw.choice(demands))
            self.model.purge(demand)

    def erase(self):
        if reviewers := [key for key in self.stored("reviewers") if key in ("r0", "r1")]:
            erasure.erase(self.home, [PEOPLE[key := self.draw.choice(reviewers)]["email"]])
            self.erased.add(key)

    def back_up(self):
        if self.stored("papers"):
            backups.back_up(self.home, self.folder / "backup")
            self.backup = copy.deepcopy(self.model)

    def restore(self):
        if self.backup:
            backups.restore(self.home, self.folder / "backup", force=True)
            self.model = copy.deepcopy(self.backup)

    def _load(self, path, table, values):
        where = (
            {"conference": "C", "year": 2024}
            if table in ("submissions", "reviewers", "bids", "conflicts")
            else {}
        )
        entry = loading.load(self.home, [path], **where).id
        self.model.enter(entry, table, values, typed=False)
        if table not in ("demands", "outcomes"):
            self.repeatable[entry] = lambda: loading.load(self.home, [path], **where)

    def _row(self, table):
        """Its key, and its value in the model with the row itself."""
        draw = self.draw
        who, people = draw.choice([*PEOPLE]), draw.sample([*PEOPLE.values()], 2)
        if table in IDS:
            key = draw.choice(IDS[table])
            row = {"id": key, TEXT[table]: (text := f"On {key}, take {draw.randrange(100)}")}
            row |= {"papers": {"authors": people, "venue": draw.choice(["Kilns", "Pots"])}}.get(table, {})
            row |= {"labs": {"members": people}, "submissions": {"authors": people}}.get(table, {})
            return key, (text, row)
        if table == "reviewers":
            return who, (True, {"id": who, **PEOPLE[who], "collaborators": [people[0]["name"]]})
        if table == "outcomes":
            row = {"demand": draw.choice(IDS["demands"]), "lab": draw.choice(IDS["labs"])}
            return " ".join(row.values()), (status := draw.choice(STATUSES), row | {"status": status})
        row = {"paper": draw.choice(IDS["submissions"]), "reviewer": draw.choice([who, PEOPLE[who]["email"]])}
        bid = draw.choice(["yes", "no"])
        return f"{row['paper']} {who}", (bid, row | {"bid": bid}) if table == "bids" else (True, row)


def traces(workspace, surname):
    everything = "MATCH (n) RETURN properties(n) AS p UNION ALL MATCH ()-[r]->() RETURN properties(r) AS p"
    found = [row for row in database.cypher(workspace, everything) if surname in str(row).lower()]
    home = workspace.settings.home
    for path in home.rglob("*"):
        if path.is_file() and path.relative_to(home).parts[0] != "neo4j":
            data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            found += [path] * (surname.encode() in data.lower())
    return found


@pytest.mark.parametrize("seed", [11, 15, 17, 19])
def test_a_history_gives_what_a_plain_model_does(workspace, found, tmp_path, seed):
    history = History(workspace, tmp_path, seed)
    weights = {"load": 9, "load_again": 3, "edit": 8, "undo": 4, "delete_demand": 1, "erase": 2}
    weights |= {"back_up": 2, "restore": 2}
    steps = history.draw.choices([*weights], [*weights.values()], k=STEPS)
    for number, step in enumerate(steps, 1):
        getattr(history, step)()
        history.model.forget(history.erased)
        stored = {table: found(query) for table, query in STORED.items()}
        assert stored == history.model.expected(history.erased), steps[:number]
        for key in history.erased:
            assert traces(workspace, PEOPLE[key]["name"].split()[1].lower()) == [], steps[:number]

    def described():
        """All but the ties, which the model has checked, and the links, which are found when asked for."""
        ties = r"'(BID_ON|CONFLICTS_WITH|FORBIDDEN|OUTCOME|IS|MAY_\w+|WAITS_AT|WaitingConflict|Demand)'"
        lines = snapshot(workspace, but={*HISTORY, "loads", "keys", "withdrawn", "link_status"})
        return [line for line in lines if not re.search(ties, line)]

    # What was undone has left nothing: the entries that stand give the same graph by themselves.
    reached = described()
    workspace.graph.run_as_typed("MATCH (n:!Collegium&!Erasure) DETACH DELETE n", {}, write=True)
    for repeat in filter(None, map(history.repeatable.get, history.model.turns)):
        with suppress(NotFoundError):  # the deletion of a lab whose load was undone
            repeat()
    assert_equal(described(), reached)
