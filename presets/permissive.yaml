# For one developer who wants to be stopped only for what is almost surely a secret.
version: 1
mode: enforce
minConfidence: high
actions:
  - category: pii
    action: allow
  # The model has seen what it writes itself.
  - surface: edit
    action: allow
