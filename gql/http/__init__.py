"""The web server around the schema: routes, guards, monitoring and the console's pages."""
