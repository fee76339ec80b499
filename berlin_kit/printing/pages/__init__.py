"""How things look: templates turn cards and parts into HTML, which can load only the listed `Assets`."""
