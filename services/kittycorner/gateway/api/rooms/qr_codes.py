"""QR codes, in a form that the browser draws."""

import segno


def qr_rows(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
