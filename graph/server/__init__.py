"""The home's own Neo4j: its process, configuration, jars, importer and Browser."""
