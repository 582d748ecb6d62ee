// How many there are of the nodes that only users give.
RETURN COUNT { (:Paper) } AS papers, COUNT { (:Output) } AS outputs, COUNT { (:Demand) } AS demands,
       COUNT { (:Submission) } AS submissions, COUNT { (:Reviewer) } AS reviewers,
       COUNT { (lab:Lab WHERE lab.inferred IS NULL) } AS labs
