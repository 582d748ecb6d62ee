// Let the evidence of stored assignments follow its papers. $renamed maps old ids to new.
MATCH ()-[pair:ASSIGNED|ALTERNATE]->() WHERE any(id IN pair.evidence WHERE $renamed[id] IS NOT NULL)
SET pair.evidence = [id IN pair.evidence | coalesce($renamed[id], id)]
