- id: aswritten
  name: aswritten check
  description: Check the quotes, run the scenarios and gate the house rules.
  entry: aswritten check
  language: python
  pass_filenames: false
  # Deleting a file can break the check too, and pre-commit matches no deleted file.
  always_run: true
