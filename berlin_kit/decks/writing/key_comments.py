"""Changes the comments beside one of a deck's own keys, such as `rules.slots`."""

from collections.abc import Sequence

from berlin_kit.decks.from_yaml.builder import read_yaml
from berlin_kit.decks.writing.yaml_layout import YamlLayout
from berlin_kit.decks.writing.yaml_lists import with_comment


def with_key_comments(text: str, key: str, reworded: Sequence[tuple[str, str]], added: Sequence[str]) -> str:
    """A new one goes to the end of the key's line if that is free, and else is indented under the key."""
    layout = YamlLayout(text, root := read_yaml(text, "", with_spans=True).root)
    if root.inline:  # a deck that is JSON stays JSON
        return text
    name = node = root
    for each in key.split("."):
        if (
            node.keys
            and each in node.keys
            and isinstance(node.value, dict)
            and not (node.inline or node.is_alias)
        ):
            name, node = node.keys[each], node.value[each]
    start, stop = layout.line_start(layout.span(name)[0]), layout.span(node)[1]
    end = layout.after_comments_under(stop, name.column - 1)
    lines, others = layout.text[start:end], list(added)
    line_end = layout.line_end(start)
    is_block_text = layout.is_block_text(node)
    if others and (stop <= line_end or is_block_text) and not layout.comments(start, line_end, name, node):
        lines = f"{layout.text[start:line_end].rstrip()}  {others.pop(0)}{layout.text[line_end:end]}"
    for old, new in reworded:
        lines = with_comment(lines, old, new)
    indent = " " * (name.column - 1)
    if is_block_text:  # beneath it, a comment would become a part of the text
        lines = "".join(indent + each + layout.newline for each in others) + lines
    else:
        lines += "".join(f"{indent}  {each}{layout.newline}" for each in others)
    changed = layout.text[:start] + lines + layout.text[end:]
    return changed.removesuffix(layout.newline) if layout.lacks_last_line_end else changed
