"""Moved."""

from collegium.etl.resolve.patents import families as families
from collegium.etl.resolve.patents import number_key as number_key
