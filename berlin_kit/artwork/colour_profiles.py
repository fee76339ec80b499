"""Photos in other colour spaces, converted to sRGB."""

import io
from contextlib import suppress

from PIL import Image

# Red, green and blue in XYZ, adapted to D50, by the numbers with which a HEIC names its primaries.
_DISPLAY_P3, _BT_2020 = 12, 9
_PRIMARIES = {
    _DISPLAY_P3: ((0.51512, 0.24120, -0.00105), (0.29198, 0.69225, 0.04189), (0.15710, 0.06657, 0.78407)),
    _BT_2020: ((0.67348, 0.27904, -0.00193), (0.16567, 0.67534, 0.02998), (0.12505, 0.04561, 0.79684)),
}


def profile_of(image: Image.Image) -> bytes | None:
    """The picture's ICC profile, or one made for the colour space that it only names."""
    if profile := image.info.get("icc_profile"):
        return bytes(profile)
    primaries = _PRIMARIES.get(image.info.get("nclx_profile", {}).get("color_primaries"))
    if primaries is None:
        return None
    from PIL import ImageCms

    made = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, primary in zip((b"rXYZ", b"gXYZ", b"bXYZ"), primaries, strict=True):
        listed = made.index(tag)
        start = int.from_bytes(made[listed + 4 : listed + 8]) + 8
        made[start : start + 12] = b"".join(round(each * 65536).to_bytes(4, signed=True) for each in primary)
    return bytes(made)


def is_srgb(profile: bytes | None) -> bool:
    return not profile or b"sRGB IEC61966" in profile


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and not is_srgb(profile):
        from PIL import ImageCms

        source = image.convert({b"GRAY": "L", b"CMYK": "CMYK"}.get(profile[16:20], "RGB"))
        with suppress(ImageCms.PyCMSError, OSError):  # viewers too ignore a profile that they cannot read
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(source, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return in_rgb(image)


def in_rgb(image: Image.Image) -> Image.Image:
    """Not a copy, if it is so already."""
    return image if image.mode == "RGB" else image.convert("RGB")
