"""Training pairs for the entailment model's guard job."""
