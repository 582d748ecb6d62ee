"""EndNote's and E-Study's XML, CSSCI, Scopus's text, ERIC, JATS, and awards."""

import json

import pytest

from collegium.etl.intake.repeats import Repeats
from collegium.etl.intake.rows import ReadRecord
from collegium.tables.cells import Reference
from collegium.tables.records import Patent

from support.bibliographies import NORTH, SOUTH


def people(paper):
    return [(author.name, *author.affiliations) for author in paper.authors]


def placed(paper):
    return paper.title, paper.year, paper.venue, paper.volume, paper.page


def test_endnote_xml(read):
    authors = (
        "<contributors><authors><author>Oakes, M.</author><author>Tull, C.</author></authors></contributors>"
    )
    article, of_wos, patent = read(
        f"""<xml><records><record><ref-type name="Journal Article">0</ref-type>{authors}
        <auth-address>Tull, C. {SOUTH}</auth-address><abstract>One&#xD;two</abstract>
        <titles><title><style>Kilns of </style><style face="italic">Delft</style></title></titles>
        <periodical><full-title>Pottery</full-title></periodical><pages>21-30</pages><volume>7</volume>
        <dates><year>2019</year></dates>
        <electronic-resource-num>DOI 10.5555/a</electronic-resource-num></record>
        <record><ref-type>17</ref-type>{authors}<titles><title>Glazes</title></titles>
        <auth-address>Tull, C&#xD;South Inst, Spain&#xD;North Univ, Peru&#xD;South Inst, Spain</auth-address>
        <accession-num>WOS:1</accession-num><notes>Times Cited:3</notes></record>
        <record><ref-type name="Patent">25</ref-type><titles><title>A kiln</title></titles><isbn>EP1</isbn>
        </record></records></xml>"""
    )
    assert placed(article) == ("Kilns of Delft", 2019, "Pottery", "7", "21")
    assert (article.abstract, article.doi, article.type) == ("One two", "10.5555/a", "article")
    assert people(article) == [("Oakes, M.",), ("Tull, C.", SOUTH)]
    assert (of_wos.id, of_wos.source_citations) == ("WOS:1", 3)
    assert people(of_wos) == [("Oakes, M.",), ("Tull, C.", "South Inst")]
    assert isinstance(patent, Patent)


@pytest.mark.parametrize(
    "text",
    [
        """<Bibliographies><Bibliography><Type>JournalArticle</Type><Year>2019</Year><Volume>7</Volume>
        <PrimaryTitle><Title Lang="zh">青瓷釉</Title><Title Lang="en">Glazes</Title></PrimaryTitle>
        <Authors><Author><Info><FullName>王伟;李娜;</FullName>
        <Organization>{}</Organization></Info></Author></Authors>
        <Keywords><Keyword Lang="zh">青瓷;釉</Keyword><Keyword Lang="en">celadon glaze</Keyword></Keywords>
        <Medium><Media>示例学报</Media></Medium><PageScope>21-30+45</PageScope>
        </Bibliography></Bibliographies>""",
        """<CNKIData><DATA><DataType>1</DataType><Title>青瓷釉</Title>
        <Author>王伟;李娜;</Author><Organ>{}</Organ>
        <Source>示例学报</Source><Year>2019</Year><Roll>7</Roll><Page>21-30</Page><Keyword>青瓷;釉</Keyword>
        <SrcDatabase>期刊</SrcDatabase></DATA></CNKIData>""",
    ],
)
def test_cnki_xml(read, text):
    [paper] = read(text.format("北方大学化学系,南方学院 北城100001,南城200002"))
    assert placed(paper) == ("青瓷釉", 2019, "示例学报", "7", "21")
    assert (paper.keywords, paper.type) == (["青瓷", "釉"], "article")
    assert people(paper) == [("王伟", "北方大学化学系"), ("李娜", "南方学院")]


def test_cssci(read):
    first, second = read(
        "一个中心\n\n【来源篇名】青瓷釉\n【来源作者】王伟/李娜/欧阳明\n【期    刊】示例学报\n"
        "【机构名称】[李娜]南方学院./[王伟]北方大学.化学系\n"
        "【年代卷期】2019,7(020):21-30,45\n【关 键 词】青瓷/釉\n"
        "【参考文献】\n1.Reed,A..Kilns.Pottery.2001.3(1)\n"
        f"{'-' * 70}\n\n【来源篇名】窑\n【年代卷期】2020,(010):5-9\n"
    )
    assert (placed(first), first.keywords) == (("青瓷釉", 2019, "示例学报", "7", "21"), ["青瓷", "釉"])
    assert people(first) == [("王伟", "北方大学化学系"), ("李娜", "南方学院"), ("欧阳明",)]
    assert first.references == [Reference("reed|2001|kilns")]
    assert placed(second) == ("窑", 2020, None, None, "5")


def test_scopus_text_from_after_and_before_2023(read):
    new, old = read(
        "Scopus\nEXPORT DATE: 1 May 2024\n\nOakes M.\nAUTHOR FULL NAMES: Oakes, Mira (1000001)\n1000001\n"
        "KILNS: A HISTORY\n(2019) Clay, Glaze and Fire, 7 (2), pp. 21 - 30, Cited 12 times.\nDOI: 10.5555/a\n"
        f"https://www.scopus.com/inward/record.uri?eid=2-s2.0-007\n\nAFFILIATIONS: {NORTH}\n"
        "ABSTRACT: One.\nRESULTS: Two.\nREFERENCES: Reed A., Kilns, J Ex, 3, pp. 10-19, (2001); \n"
        "Tull C., A book, (1990)\nOPEN ACCESS: All Open Access; Gold Open Access\nSOURCE: Scopus\n\n"
        "Oakes, M., Tull, C.\n1000001;1000002;\nGlazes\n(2018) Pottery, 6, art. no. 5, . Cited 1 time.\n\n"
        "DOCUMENT TYPE: Conference Paper\nSOURCE: Scopus\n"
    )
    assert placed(new) == ("KILNS: A HISTORY", 2019, "Clay, Glaze and Fire", "7", "21")
    assert (new.id, new.doi, new.abstract) == ("scopus:2-s2.0-007", "10.5555/a", "One. RESULTS: Two.")
    assert (people(new), len(new.references)) == ([("Oakes, Mira", NORTH)], 2)
    assert (new.source_citations, new.open_access, old.source_citations) == (12, True, 1)
    assert (placed(old), old.type) == (("Glazes", 2018, "Pottery", "6", None), "conference")
    assert [author.other_ids for author in old.authors] == [["scopus:1000001"], ["scopus:1000002"]]


def test_eric(read):
    article, report = read(
        "OWN - ERIC\nTI  - Kilns\nAU  - Tull, Cy\nJT  - Pottery\nOID - EJ1\n"
        "VI  - 7\nDP  - Article 1203 2019\n"
        "AID - http://dx.doi.org/10.5555/a\nISSN - EISSN-0305-4403\nPT  - Journal Articles\n\n"
        "OWN - ERIC\nTI  - Glazes\nJT  - A Press\nOID - ED2\nDP  - 2018\nPT  - Reports - Research\n"
    )
    assert placed(article) == ("Kilns", 2019, "Pottery", "7", None)
    assert (article.id, article.doi, article.issn) == ("eric:EJ1", "10.5555/a", "0305-4403")
    assert (report.type, report.venue) == ("report", None)


JATS = """<article article-type="{kind}"><front><journal-meta><journal-title>Pottery</journal-title>
</journal-meta>
<article-meta><article-id pub-id-type="pmc">5</article-id><article-id pub-id-type="doi">10.5555/a</article-id>
<title-group><article-title>Kilns of <italic>Delft</italic>
<xref rid="n">*</xref></article-title></title-group>
<contrib-group><contrib contrib-type="author"><name><surname>Oakes</surname>
<given-names>Mira</given-names></name>
{link}</contrib><contrib><string-name>Cy Tull</string-name></contrib>
<contrib><collab>Kiln Group</collab></contrib>
</contrib-group><contrib-group><contrib contrib-type="editor"><string-name>Ed Itor</string-name></contrib>
</contrib-group><aff id="a"><label>1</label>
<institution>South Institute</institution><country>Netherlands</country>
</aff><author-notes><corresp id="c">Write to <email>m@example.org</email></corresp></author-notes>
<pub-date><year>2019</year></pub-date><volume>7</volume><fpage>21</fpage>
<permissions><license xlink:href="https://creativecommons.org/licenses/by/4.0"/></permissions>
<abstract abstract-type="teaser">No</abstract><abstract><sec><title>Aim:</title><p>Heat.</p></sec></abstract>
</article-meta></front><back><ref-list><ref><mixed-citation><surname>Reed</surname><year>2001a</year>
<volume>3</volume><fpage>10</fpage><pub-id pub-id-type="pmid">9</pub-id>
</mixed-citation></ref></ref-list></back>
<sub-article><front><article-meta><volume>1</volume></article-meta></front></sub-article></article>"""


def test_jats(read):
    linked = JATS.format(kind="research-article", link='<xref rid="a c"/>')
    paper, review = read(
        f"<pmc-articleset>{linked}{JATS.format(kind='book-review', link='')}</pmc-articleset>"
    )
    assert read(linked) == [paper]
    assert placed(paper) == ("Kilns of Delft", 2019, "Pottery", "7", "21")
    assert (paper.abstract, paper.id, paper.open_access) == ("Aim: Heat.", "pmc:PMC5", True)
    assert people(paper) == [("Oakes, Mira", SOUTH), ("Cy Tull",)]
    assert [author.email for author in paper.authors] == ["m@example.org", None]
    assert paper.references == [Reference("pmid:9", "reed|2001|3|10")]
    assert (review.type, people(review)) == ("book review", [("Oakes, Mira", SOUTH), ("Cy Tull", SOUTH)])


AWARDS = {
    "NSF XML": """<rootTag><Award><AwardTitle>Kilns</AwardTitle><AwardID>0900001</AwardID>
        <AwardEffectiveDate>07/01/2009</AwardEffectiveDate>
        <AbstractNarration>One&lt;br/&gt;two</AbstractNarration>
        <Investigator><FirstName>Mira</FirstName><LastName>Oakes</LastName></Investigator>
        <Investigator><FirstName>Cy</FirstName><LastName>Tull</LastName></Investigator>
        <Institution><Name>North</Name></Institution></Award></rootTag>""",
    "NSF JSON": json.dumps(
        {
            "awd_id": "0900001",
            "awd_titl_txt": "Kilns",
            "awd_eff_date": "2009-07-01",
            "inst": {"inst_name": "North"},
        }
        | {
            "awd_abstract_narration": "One two",
            "pi": [{"pi_full_name": "Mira Oakes"}, {"pi_full_name": "Cy Tull"}],
        }
    ),
    "NSF API": """{"response": {"award": [{"id": "0900001", "title": "Kilns", "abstractText": "One two",
        "startDate": "07/01/2009", "awardeeName": "North", "piFirstName": "Mira", "piLastName": "Oakes",
        "coPDPI": ["Cy Tull ~000123"]}]}}""",
    "NSF CSV": "AwardNumber,Title,StartDate,PrincipalInvestigator,Organization,Co-PIName(s),Abstract\n"
    "900001,Kilns,7/1/09,Mira Oakes,North,Cy Tull c@example.org,One two\n",
    "NIH XML": """<PROJECTS><row><APPLICATION_ID>1</APPLICATION_ID>
        <CORE_PROJECT_NUM>R01CA000001</CORE_PROJECT_NUM>
        <PROJECT_TITLE>Kilns</PROJECT_TITLE><PHR>One two</PHR><FY>2009</FY><ORG_NAME>North</ORG_NAME><PIS>
        <PI><PI_NAME>Oakes, Mira (contact)</PI_NAME></PI><PI>
        <PI_NAME>Tull, Cy</PI_NAME></PI></PIS></row></PROJECTS>""",
    "NIH API": """{"results": [{"project_num": "5R01CA000001-03", "project_title": "Kilns",
        "abstract_text": "One two", "project_start_date": "2009-07-01T00:00:00", "fiscal_year": 2011,
        "organization": {"org_name": "North"}, "principal_investigators": [{"full_name": "Mira Oakes"},
        {"first_name": "Cy", "last_name": "Tull"}]}]}""",
    "NIH ExPORTER": "APPLICATION_ID,CORE_PROJECT_NUM,PI_NAMEs,PROJECT_TITLE,PHR,PROJECT_START,ORG_NAME\n"
    '1,R01CA000001,"Oakes, Mira (contact);Tull, Cy;",Kilns,One two,2009-07-01,North\n',
    "NIH RePORTER": "Search Criteria:\nFiscal Year: 2011\n\nProject Title,Project Number,Project Start Date,"
    "Contact PI / Project Leader,Other PI or Project Leader(s),Organization Name,Project Abstract,lab\n"
    'Kilns,5R01CA000001-03,7/1/2009,"Oakes, Mira","Tull, Cy",A University,One two,North\n',
}


@pytest.mark.parametrize("name", AWARDS)
def test_an_award_is_a_project_of_its_institution(read, name):
    [project] = read(AWARDS[name])
    assert project.id == ("nsf:0900001" if "NSF" in name else "nih:R01CA000001")
    assert (project.kind, project.lab, project.year) == ("project", "North", 2009)
    assert (project.title, project.abstract) == ("Kilns", "One two")
    names = [sorted(author.name.replace(",", "").split()) for author in project.authors]
    assert names == [["Mira", "Oakes"], ["Cy", "Tull"]]


def test_nih_s_rows_for_the_years_of_one_project_do_not_clash(read):
    years = [read(AWARDS["NIH ExPORTER"].replace("One two", abstract))[0] for abstract in ("First", "Second")]
    repeats = Repeats()
    assert years[0].key == years[1].key
    assert not any(repeats.clash("outputs", ReadRecord("a.csv", *year)) for year in enumerate(years))
