"""Small catalogues of venues and dumps of ROR, as their publishers write them."""

import csv
import json

SCIMAGO = """Rank;Sourceid;Title;Type;Issn;Publisher;Open Access;SJR Best Quartile;Total Docs. (2025);\
Citations / Doc. (2years);Publisher;Coverage;Categories
1;10;"Kiln Studies (Norway)";journal;"01234560, 76543218";P;No;Q1;40;3,25;P;"1990-2025";\
"Pottery (Q1); Clay (Q2)"
2;11;"Glaze Letters (discontinued)";journal;-;""P" Press";Yes;-;0;0,10;P;"2001-2023";"Glass (miscellaneous)"
"""
DOAJ = """Journal title,Journal URL,Journal ISSN (print version),Journal EISSN (online version),Keywords,\
Languages in which the journal accepts manuscripts,APC,APC amount,Continues,Continued By,Last updated Date,\
Most Recent Article Added,Average number of weeks between article submission and publication
Old Sherds,https://old.example,1111-1119,,sherds,English,No,,,2222-2227,2024-01-01T00:00:00Z,2015-01-01,9
New Sherds,https://new.example,,2222-2227,"sherds, slips","English, French",Yes,900 EUR; 1000 USD,1111-1119,,\
2023-01-01T00:00:00Z,2023-01-01,12
Last Sherds,https://last.example,3333-3335,,sherds,English,No,,,4444-4443,2020-01-01T00:00:00Z,2015-01-01,9
"""
CCF = """刊物名称,Journal,年份,出版社,网址,领域,CCF推荐类别（国际学术刊物/会议）,CCF推荐类型
PKE,Pottery Kiln Engineering,2026,P,http://dblp.example/pke,人工智能,推荐国际学术刊物,B类
PKE,IEEE Conference on Pottery Kiln Engineering,2026,P,,人工智能,推荐国际学术会议,A类
CLAY,International Conference on Clay Analysis,2026,P,,人工智能,推荐国际学术会议,C类
CLAY,International Conference on Clay Analysis,2026,P,,计算机网络,推荐国际学术会议,C类
"""
CORE = """7, Advances in Pottery Kiln Engineering (was PK),PKE,ICORE2026,A*,Yes,4611,,
8,Cloud Layers Symposium,CLAY,CORE2018,National: Norway,No,0805,,
"""
CAS = "Journal,预警原因（2025）\nGLAZE LETTERS,论文工厂\n"
HIJACKED = """hijacked,hijackedabbr,hijackedurl,althijackedurl,authentic,authenticabbr,authenticurl
New Sherds Journal,,http://www.fake.example/,http://other.example,New Sherds,,https://new.example
"""
WATCH = """First created: 2022
,Hijacked Journal Title,URL (Hijacked),ISSN (Hijacked),\
Original journal,ISSN (Original), URL (Original Journal)
1,Sherds,http://fake.example,2222-2227,Sherds Today,2222-2227,https://new.example
"""
OPENALEX = {
    "id": "https://openalex.org/S1",
    "issn": ["7654-3218"],
    "display_name": "Kiln Studies",
    "summary_stats": {"2yr_mean_citedness": 2.004},
    "is_oa": False,
    "apc_usd": 2500,
    "topics": [{"id": "https://openalex.org/T1", "display_name": "Firing"}],
    "counts_by_year": [{"year": 2023, "works_count": 30}],
    "updated_date": "2024-04-05T10:02:54",
}
NORTH, SOUTH, STATE = (f"https://ror.org/0aaaaa{end}" for end in ("169", "266", "363"))


def ror_files(folder):
    ties = [{"type": "Parent", "id": STATE, "label": "State System"}, {"type": "Related", "id": SOUTH}]
    shown, others = "North University, Leeds", ["North College, Leeds", "Universität Norden"]
    first = {"id": NORTH, "name": shown, "aliases": others[:1], "acronyms": ["NU", "NUL"], "status": "active"}
    first |= {"labels": [{"label": others[1], "iso639": "de"}], "country": {"country_code": "DE"}}
    names = [(shown, ["ror_display", "label"]), ("NU", ["acronym"]), ("NUL", ["acronym"])]
    names += [(name, ["alias"]) for name in others]
    second = {"id": NORTH, "locations": [{"geonames_details": {"country_code": "DE"}}]}
    second["names"] = [{"value": value, "types": types} for value, types in names]
    flat = {"id": NORTH, "relationships": f"Related: {SOUTH}; Parent: {STATE}"}
    tables = {
        "v1.csv": {"name": shown, "aliases": others[0], "labels": f"de: {others[1]}", "acronyms": "NU; NUL"}
        | {"country.country_code": "DE"},
        "v2.csv": {"names.types.ror_display": shown, "names.types.acronym": "no_lang_code: NU, NUL"}
        | {
            "names.types.label": f"en: {shown}, {', '.join(others)}",
            "locations.geonames_details.country_code": "DE",
        },
    }
    (folder / "v1.json").write_text(json.dumps([first | {"relationships": ties}], indent=4))
    (folder / "v2.json").write_text(json.dumps([second | {"relationships": ties}]))
    for name, cells in tables.items():
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(zip(*(flat | cells).items(), strict=True))
    return sorted(folder.glob("v?.*"))
