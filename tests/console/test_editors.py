"""An editor's work in the console, from a manuscript's file to a recorded invitation."""

import io
from datetime import date, timedelta

import docx
from playwright.sync_api import expect

from collegium.service.build import building
from collegium.service.editors import pools
from collegium.service.reviewers import ask
from collegium.tables.records import Manuscript

from support import ojs
from support.console import HTML, audit, card, console, downloaded_rows, fact, field, follow, press, rows
from support.kilns import PAPERS, TITLE

LATELY = str(date.today() - timedelta(20))
REVIEWS = [("Edda Sorley", 1, "2020-05-01", "declined"), ("Edda Sorley", 2, LATELY, "accepted")]


def upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def word_file():
    document = docx.Document()
    document.add_paragraph(TITLE, style="Title")
    document.add_heading("Abstract")
    document.add_paragraph("We fired glazed pottery with wood.")
    document.save(content := io.BytesIO())
    return upload("manuscript.docx", content.getvalue())


def test_a_manuscript_goes_from_its_file_to_a_recorded_invitation(workspace, load):
    load(papers=PAPERS)
    building.build(workspace, ["citations", "authors", "experts"])
    # A new server first plans the search's queries, which on a busy machine takes longer than a request may.
    ask.recommend(workspace, Manuscript.typed(TITLE, authors=["Mara Quill"]))

    def candidate(among, name):
        return card(page, among).get_by_role("listitem", name=name, exact=True)

    with console(workspace, "editors") as page:
        press(page, "New pool")
        field(page, "The journal's name").fill("Kilns")
        press(page, "Create")
        own = f"Name,Interests\n{HTML.replace(chr(34), '')},wood-fired kilns\n"
        files = [
            upload("reviews.csv", ojs.review_report(REVIEWS).encode()),
            upload("board.csv", own.encode()),
        ]
        page.get_by_label("Drop the journal's files here").set_input_files(files)
        expect(fact(page, "Invitations")).to_have_text("2")
        expect(field(page, "Meaning of Interests")).to_have_value("areas")
        press(page, "Load these")
        expect(rows(page, "Changes").first).to_contain_text("reviews.csv")
        audit(page)

        follow(page, "Find reviewers")
        page.get_by_label("Drop a file, or choose one").set_input_files(word_file())
        expect(field(page, "Title")).to_have_value(TITLE)
        field(page, "Authors").fill("Mara Quill <mara@quill.example> (Harbour University)")
        page.get_by_text("Suggested, opposed and excluded").click()
        field(page, "The authors suggest").fill("Isolde Pryce")
        field(page, "How many").select_option("50")
        field(page, "Years of conflict").fill(str(date.today().year - 2020))
        press(page, "Find reviewers")
        expect(page.get_by_text("next to no papers after 2023")).to_be_visible()
        member = candidate("In your pool", "Edda Sorley")
        facts = [fact(member, name) for name in ("Open reviews", "Last invited", "Declines")]
        for shown, value in zip(facts, ("1", LATELY, "1 / 2"), strict=True):
            expect(shown).to_have_text(value)
        expect(candidate("Suggested by the authors", "Isolde Pryce")).to_contain_text("Conflict: wrote with")
        outsider = candidate("Everyone else", "Tobin Oakes")
        expect(outsider).to_contain_text("3 joint papers with Mara Quill (2013–2015)")
        audit(page)

        field(outsider, "Short list").check()
        (row,) = downloaded_rows(page, page.get_by_role("button", name="Export the short list"))
        assert (row["Name"], row["Country"], row["E-mail"]) == ("Tobin Oakes", "NO", "tobin@oakes.example")
        press(outsider, "Record an invitation")
        field(page.get_by_role("dialog"), "Manuscript number").fill("M-17")
        press(page, "Save")
        expect(candidate("In your pool", "Tobin Oakes").get_by_role("heading")).to_contain_text("Invited")
        press(candidate("Everyone else", "Hollis Vance"), "Do not invite")
        field(page, "Reason").fill("on leave")
        press(page, "Save")
        expect(card(page, "Passed over")).to_contain_text("Hollis Vance on the do-not-invite list: on leave")
        assert "Glazed" not in page.url

        follow(page, "Invitations")
        expect(rows(page, "Invitations").first).to_contain_text("M-17Tobin OakesInvited")
        press(rows(page, "Invitations").first, "Change")
        field(page, "Status").select_option("Declined")
        press(page, "Save")
        expect(rows(page, "Invitations").first).to_contain_text("Declined")
        follow(page, "Files and changes")
        page.once("dialog", lambda question: question.accept())
        expect(rows(page, "Changes")).to_have_count(5)
        press(rows(page, "Changes").first, "Undo")
        expect(rows(page, "Changes")).to_have_count(4)
        follow(page, "Pool")
        press(page, "Allow again")
        expect(fact(page, "Not to be invited")).to_have_text("0")
        audit(page)
    (recorded,) = pools.invitations(workspace, "Kilns", "M-17")
    assert (recorded.name, recorded.status, recorded.invited) == ("Tobin Oakes", "invited", str(date.today()))

    phone = {"viewport": {"width": 360, "height": 740}, "locale": "zh-CN", "color_scheme": "dark"}
    with console(workspace, "editors", **phone) as page:
        field(page, "标题").fill(TITLE)
        field(page, "作者").fill("Mara Quill")
        press(page, "查找审稿人")
        expect(candidate("本刊审稿人库", "Tobin Oakes")).to_contain_text("合著 3 篇论文")
        audit(page)
        assert page.locator("main [lang=en]").all_text_contents() == []
