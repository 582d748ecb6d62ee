// Every load of files, oldest first.
MATCH (load:Load) WHERE load.edit IS NULL
RETURN load.id AS id, load.number AS number, load.started AS started, load.finished AS finished, load.files AS files,
       load.conference AS conference, coalesce(load.loaded, '{}') AS loaded, coalesce(load.rejected, 0) AS rejected,
       load.pool AS pool
ORDER BY number
