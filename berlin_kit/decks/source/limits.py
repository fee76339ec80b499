"""How much a file may hold. More is refused before it costs time or memory."""

FILE_BYTES = 20_000_000
UNPACKED_BYTES = 200_000_000
UNPACKED_RATIO = 5  # a zip may unpack to more than that if it is large itself, since photos hardly shrink
ZIPPED_FILES = 100_000
ENTRIES = 50_000
CELLS = 5_000_000
NESTING = 20
TEXT_CHARACTERS = 1_000
# A tile in three languages, with an id and tags, is about twenty YAML values.
VALUES = ENTRIES * 24
VALUES_BY_ALIAS = ENTRIES * 10
