"""YAML in; located nodes out."""
