"""The audit trail: what operators read, exported, changed or erased. Each day is a log."""
