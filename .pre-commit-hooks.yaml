- id: chinczyk-check
  name: chinczyk check
  description: Validate Ludo records
  entry: chinczyk check
  # The files follow the arguments, and a name may begin with a dash.
  args: [--]
  language: rust
  files: (?i)\.ludo(\.txt)?(\.gz|\.zst)?$
  # It uses every core by itself, and one run gives one summary.
  require_serial: true

- id: chinczyk-fmt
  name: chinczyk fmt
  description: Rewrite Ludo records in canonical form
  entry: chinczyk fmt
  args: [--]
  language: rust
  files: (?i)\.ludo(\.txt)?$
  require_serial: true
