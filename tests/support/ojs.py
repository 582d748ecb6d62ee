"""Exports as Open Journal Systems writes them, with its own headers in English and Chinese."""

import csv
import io

ENGLISH = """Stage|Round|Submission Title|Submission ID|Reviewer|Given Name|Family Name|ORCID iD|Country|\
Affiliation|Email|Reviewing interests|Date Assigned|Date Notified|Date Confirmed|Date Completed|\
Date Acknowledged|Consideration|Date Reminded|Response Due Date|Response Overdue Days|Review Due Date|\
Review Overdue Days|Declined|Cancelled|Recommendation|Comments On Submission""".split("|")
# The two due dates stand for translations that are not known.
CHINESE = """##workflow.stage##|轮次(Round)|提交标题|提交编号|审查者(Reviewer)|名字|姓氏|ORCID iD 为|\
国家|工作单位|电子邮件|回顾利益|指派日期(Date Assigned)|通报日期(Date Notified)|确认日期(Date Confirmed)|\
完成日期(Date Completed)|确认日期|考虑|提醒日期(Date Reminded)|甲|回复超期天数|乙|审稿超期天数|\
已经拒绝的|已经取消|推荐|关于提交的评论""".split("|")
USERS = {
    "en": "ID|Given Name|Family Name|Email|Phone|Country|Mailing Address|Date registered|Updated|"
    "Author|Reviewer",
    "zh": "ID|名字|姓氏|电子邮件|电话|国家|邮件地址|注册时间|已上传的|作者|审稿人",
}
YES_NO = {"en": ("Yes", "No"), "zh": ("是", "无")}


def as_csv(rows):
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return "\ufeff" + text.getvalue()


def review_report(reviews, language="en"):
    """Each review is a reviewer's name, a submission's id, the day of the request, and its status."""
    yes, no = YES_NO[language]

    def row(name, submission, day, status):
        given, family = name.split()
        time = f"{day} 10:30:00"
        cells = dict.fromkeys(ENGLISH, "") | {
            "Stage": "Review",
            "Round": 1,
            "Submission Title": "A secret title",
            "Submission ID": submission,
            "Reviewer": given.lower(),
            "Given Name": given,
            "Family Name": family,
            "Country": "NZ",
            "Email": f"{given.lower()}@{family.lower()}.example",
            "Reviewing interests": "kilns, glazes",
            "Date Assigned": time,
            "Date Notified": time,
            "Date Confirmed": time if status in ("accepted", "declined", "completed") else "",
            "Date Completed": time if status == "completed" else "",
            "Review Due Date": f"{day} 23:59:59",
            "Declined": yes if status == "declined" else no,
            "Cancelled": yes if status == "cancelled" else no,
            "Comments On Submission": '<p>A secret "comment",\nin two lines</p>',
        }
        return cells.values()

    return as_csv([ENGLISH if language == "en" else CHINESE, *(row(*review) for review in reviews)])


def users_csv(reviewers, authors, language="en"):
    yes, no = YES_NO[language]

    def row(name, *roles):
        given, family = name.split()
        address = f"{given.lower()}@{family.lower()}.example"
        return [7, given, family, address, "", "New Zealand", "", "2020-01-01 00:00:00", "", *roles]

    people = [*(row(name, no, yes) for name in reviewers), *(row(name, yes, no) for name in authors)]
    return as_csv([USERS[language].split("|"), *people])


def users_xml(*users):
    """Each user is a name, and the XML of their roles."""

    def user(name, roles, disabled="false"):
        given, family = name.split()
        return f"""<user><givenname locale="zh_CN">安</givenname><givenname locale="en">{given}</givenname>
            <familyname locale="en">{family}</familyname>
            <affiliation locale="en">North University</affiliation>
            <country>NZ</country><email>{given.lower()}@{family.lower()}.example</email>
            <username>{given.lower()}</username><gossip>A secret note</gossip>
            <password is_disabled="{disabled}" must_change="false"><value>secret</value></password>
            {roles}<review_interests>kilns, glazes</review_interests></user>"""

    groups = "".join(
        f'<user_group><role_id>{role}</role_id><name locale="en">{name}</name></user_group>'
        for role, name in ((4096, "Peer"), (65536, "Author"))
    )
    return f"""<?xml version="1.0"?>\n<PKPUsers xmlns="http://pkp.sfu.ca"><user_groups>{groups}</user_groups>
        <users>{"".join(user(*told) for told in users)}</users></PKPUsers>"""
