"""Jinja's sandbox, closed a little further."""

from pathlib import PurePath

from jinja2.sandbox import ImmutableSandboxedEnvironment


class Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        # A picture knows its path, and a path's methods would read and write any file.
        return not isinstance(obj, PurePath) and super().is_safe_attribute(obj, attr, value)
