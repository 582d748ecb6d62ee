// Let the evidence of stored assignments follow its papers. $renamed maps old ids to new.
MATCH ()-[seat:ASSIGNED|ALTERNATE]->() WHERE any(id IN seat.evidence WHERE $renamed[id] IS NOT NULL)
SET seat.evidence = [id IN seat.evidence | coalesce($renamed[id], id)]
