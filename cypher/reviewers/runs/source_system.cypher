// The conference system whose export was last loaded into $conference.
MATCH (load:Load) WHERE load.conference = $conference AND load.system IS NOT NULL
RETURN load.system AS id ORDER BY load.turns[-1] DESC LIMIT 1
