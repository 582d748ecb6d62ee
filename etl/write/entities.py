"""Moved."""

from collegium.etl.resolve.properties import properties as properties
