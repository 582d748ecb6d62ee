// Whether there are labs that were loaded, and groups that a user asked for.
RETURN EXISTS { (lab:Lab WHERE lab.inferred IS NULL) } AS loaded,
       EXISTS { (lab:Lab WHERE lab.inferred AND lab.provisional IS NULL) } AS requested
