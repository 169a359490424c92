"""The state panel."""
