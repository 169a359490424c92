"""The instructor over HTTP: /v1/judge, and an OpenAI-compatible proxy."""
