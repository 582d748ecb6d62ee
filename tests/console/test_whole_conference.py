"""A conference with two tracks and area chairs, from its export to a second upload, in the console alone."""

import json

from playwright.sync_api import expect

from support.console import audit, card, console, downloaded_rows, field, follow, press, rows

# A member's given name, their tags in HotCRP, and their topic.
COMMITTEE = [
    ("Ann", "theory", "graphs"),
    ("Bo", "theory", "logic"),
    ("Cy", "theory", "graphs"),
    ("Di", "systems", "caches"),
    ("Ed", "systems", "networks"),
    ("Flo", "systems", "compilers"),
    ("Gus", "theory area-chair", "graphs"),
    ("Hal", "systems area-chair", "caches"),
]
PC_INFO = "given_name,family_name,email,affiliation,roles,tags,topic: {}\n"
SETTINGS = {"track": [{"tag": tag, "perm": {"assrev": f"+{tag}"}} for tag in ("theory", "systems")]}


def address(name):
    return f"{name}@{name}.example".lower()


def paper(pid, track, topic, author, affiliation=""):
    writer = {"given_name": author, "family_name": "Writer", "affiliation": affiliation}
    return {"pid": pid, "title": f"Faster {topic}", "authors": [writer], "topics": [topic], "tags": [track]}


# Cy seems to be a colleague of the first paper's author.
PAPERS = [
    paper(1, "theory", "graphs", "Wim", "Cyton University"),
    paper(2, "theory", "logic", "Xia"),
    paper(3, "systems", "caches", "Yan"),
    paper(4, "systems", "networks", "Zoe"),
]


def committee_file():
    topics = sorted({topic for *_, topic in COMMITTEE})
    lines = [PC_INFO.format(",topic: ".join(topics))]
    for name, tags, own in COMMITTEE:
        interests = ",".join("2" if topic == own else "" for topic in topics)
        lines.append(f"{name},Member,{address(name)},{name}ton University,pc,{tags},{interests}\n")
    return "".join(lines)


def add_export(page, papers):
    """Each download of HotCRP's is whole, so a late paper comes with all the others."""
    files = {
        "meet-data.json": json.dumps(papers),
        "meet-pcinfo.csv": committee_file(),
        "meet-settings.json": json.dumps(SETTINGS),
    }
    follow(page, "Overview")
    follow(page, "Add data")
    page.get_by_label("Drop files here").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
    )
    field(page, "Conference, if any").fill("Meet")
    field(page, "Its year").fill("2026")
    press(page, "Preview")
    press(page, "Load these")
    expect(page.get_by_text("Loaded.")).to_be_visible()
    follow(page.get_by_role("navigation").first, "Reviewers")


def upload(page):
    follow(page, "Export")
    expect(field(page, "System")).to_have_value("hotcrp")
    uploaded = downloaded_rows(page, page.get_by_role("button", name="Download"))
    return {(int(row["paper"]), row["action"], row["email"].split("@")[0].title()) for row in uploaded}


def test_a_chair_goes_from_export_to_a_second_upload(workspace):
    with console(workspace) as page:
        add_export(page, PAPERS)
        field(page, "Reviews for each paper").fill("1")
        field(page, "Most papers for a reviewer").fill("1")
        press(page, "Assign reviewers")
        expect(rows(page, "Papers")).to_have_count(4)
        assert upload(page) == {
            (1, "primary", "Ann"),
            (2, "primary", "Bo"),
            (3, "primary", "Di"),
            (4, "primary", "Ed"),
        }

        press(page, "Solve again")
        field(page, "Whom to assign").select_option("area chair")
        field(page, "Most papers for a reviewer").fill("2")
        press(page, "Assign reviewers")
        expect(field(page, "Role")).to_have_value("area chair")
        chairs = {(key, "metareview", "Gus" if key < 3 else "Hal") for key in range(1, 5)}
        assert upload(page) == chairs

        # Ann drops out. Flo has room but serves the other track, and Cy is barred from her paper.
        field(page, "Role").select_option("reviewer")
        press(page, "Withdraw or bring back")
        press(page, "Withdraw: Ann Member")
        expect(page.get_by_role("button", name="Bring back: Ann Member")).to_be_visible()
        page.keyboard.press("Escape")
        faults = page.get_by_role("status").filter(has_text="This assignment no longer holds")
        expect(faults).to_contain_text("Ann Member has withdrawn")
        press(page, "Download")
        expect(page.get_by_role("alert")).to_contain_text("Run 1 no longer holds")

        press(page, "Conflicts")
        press(rows(page, "Conflicts").filter(has_text="Cyton University"), "Open")
        press(page, "Waive…")
        field(page, "Why this is no conflict").fill("Cy left years ago")
        press(page, "Waive")
        expect(card(page, "Waived conflicts")).to_contain_text("Cy left years ago")
        page.keyboard.press("Escape")

        add_export(page, [*PAPERS, paper(5, "systems", "compilers", "Val")])
        # The area chairs' assignment is the latest. Hal is full, and alone in his track.
        expect(faults).to_contain_text("paper 5 came later")
        expect(page.get_by_text("Assignment No. 1 (Reviewer) no longer holds")).to_be_visible()
        audit(page)
        press(page, "Repair, with up to 3 papers each")
        expect(rows(page, "Pairs that moved")).to_contain_text(["Faster compilers Hal Member Added"])
        assert upload(page) == chairs | {(5, "metareview", "Hal")}

        follow(page, "Open No. 1")
        expect(faults.get_by_role("listitem")).to_contain_text(
            ["Ann Member has withdrawn", "paper 5 came later"]
        )
        press(page, "Repair, moving as few as possible")
        expect(page.get_by_text("3 pairs stayed, 1 went and 2 came.")).to_be_visible()
        expect(page.get_by_text("no longer holds")).to_have_count(0)
        assert upload(page) == {
            (1, "clearreview", "Ann"),
            (1, "primary", "Cy"),
            (2, "primary", "Bo"),
            (3, "primary", "Di"),
            (4, "primary", "Ed"),
            (5, "primary", "Flo"),
        }
        expect(rows(page, "Pairs to remove")).to_have_text(["1. Faster graphsAnn Member"])
        audit(page)
