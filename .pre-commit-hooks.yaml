- id: chinczyk-check
  name: chinczyk check
  description: Validate Ludo records
  entry: chinczyk check
  language: rust
  files: (?i)\.ludo(\.gz|\.zst)?$
  # It uses every core by itself, and one run gives one summary.
  require_serial: true

- id: chinczyk-fmt
  name: chinczyk fmt
  description: Rewrite Ludo records in canonical form
  entry: chinczyk fmt
  language: rust
  files: (?i)\.ludo$
  require_serial: true
