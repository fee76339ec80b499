"""The credits that go with an export."""

from berlin_kit.printing import PrintJob


def credits_text(job: PrintJob) -> bytes:
    words = job.words
    lines = [
        words("export.credit", part=words(f"part.{part}"), credit=job.credits(part))
        for part, cards in job.kit.sections.items()
        if cards
    ]
    return "\n\n".join([words("export.credits"), *lines]).encode() + b"\n"
