// The domains that the submissions and reviewers of all conferences declared.
MATCH (:Conference)<-[:SERVES_ON|SUBMITTED_TO]-(side)
UNWIND side.domain_keys AS domain
RETURN DISTINCT domain AS id
