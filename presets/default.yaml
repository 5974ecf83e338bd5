# What Sluice does with no config, written out. As the system file, it stops users from loosening any of it.
version: 1
mode: enforce
budgetMs: 500
minConfidence: medium
bulkContacts: 10
actions:
  # Where a host cannot apply a redaction, this denies.
  - action: redact
