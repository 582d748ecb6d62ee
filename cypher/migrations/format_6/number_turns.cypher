// Give each load of a graph of format 5 its one turn.
MATCH (load:Load)
SET load.turns = [load.number], load.days = [left(load.started, 10)]
