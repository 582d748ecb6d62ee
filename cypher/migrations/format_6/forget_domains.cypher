// Let these $domains give no conflict, whoever declared them.
MATCH (:Conference)<-[:SERVES_ON|SUBMITTED_TO]-(side WHERE any(domain IN side.domain_keys WHERE domain IN $domains))
SET side.domain_keys = nullIf([domain IN side.domain_keys WHERE NOT domain IN $domains], [])
