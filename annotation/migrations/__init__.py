"""The schema's history. `HEAD` is repeated here so that a current store opens without importing Alembic."""

HEAD = "0001"
VERSION_TABLE = "inquest_version"
