"""Writing into users' folders: whole or not at all, and never over a file that we did not write.

A `Batch` is a set of changes that take effect together. An `OutputFolder` puts the `Record` of our own files
in front of one.
"""

from berlin_kit.files.batch import DEFAULT_OUT, Batch, writing
from berlin_kit.files.output_folder import OutputFolder
from berlin_kit.files.quoting import path_from, shell_word, spreadsheet_text
from berlin_kit.files.record import is_output_folder, read_record
from berlin_kit.files.stamps import Stamp, stamp

__all__ = [
    "DEFAULT_OUT",
    "Batch",
    "OutputFolder",
    "Stamp",
    "is_output_folder",
    "path_from",
    "read_record",
    "shell_word",
    "spreadsheet_text",
    "stamp",
    "writing",
]
