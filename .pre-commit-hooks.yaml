- id: berlin-kit-validate
  name: berlin-kit validate
  description: Checks every deck and variant in the repository.
  entry: berlin-kit validate
  language: python
  # All of them, each time: a deleted photo or an edited base breaks a deck that the commit does not touch.
  pass_filenames: false
  always_run: true
