"""QR codes for links."""

import segno


def qr_svg(text: str) -> str:
    """Draw black on white, which every camera reads in either theme, at the size of its box."""
    code = segno.make(text, error="m", micro=False)
    return code.svg_inline(dark="#000", light="#fff", omitsize=True, svgclass="qr", lineclass=None)
