"""The credits that go with an export."""

from berlin_kit.printing import PrintJob, tile_credits


def credits_text(job: PrintJob) -> bytes:
    words = job.words
    lines = [
        words("export.credit", part=words(f"part.{part}"), credit=job.credits(part))
        for part, cards in job.kit.sections.items()
        if cards
    ]
    heading = words("export.credits", title=job.kit.title)
    return "\n\n".join([heading, *lines, *tile_credits(job)]).encode() + b"\n"
