// $rows: {demand, lab, status, note}. A pair has one outcome, dated by the day on which its status changed.
UNWIND $rows AS row
MATCH (demand:Demand {id: row.demand}), (lab:Lab {id: row.lab})
MERGE (demand)-[outcome:OUTCOME]->(lab)
SET outcome.recorded = CASE outcome.status WHEN row.status THEN outcome.recorded ELSE toString(date()) END
SET outcome.status = row.status, outcome.note = coalesce(row.note, outcome.note)
