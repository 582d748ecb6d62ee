"""Short ways to write a table's rows."""


def person(name, *affiliations):
    return {"id": name, "name": name, "affiliations": list(affiliations)}


def paper(title, year, *authors):
    return {"id": title, "title": title, "year": year, "authors": list(authors)}


def submission(key, *authors, **more):
    return {"id": key, "title": key, "authors": list(authors), **more}


def committee(*names, **more):
    return [{"id": name, "name": name, "author_id": name, **more} for name in names]
