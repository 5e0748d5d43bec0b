"""The colours of SVG pictures."""

PAINTS = {
    "blue": ("#2f7df6", "#14459c"),
    "yellow": ("#ffc928", "#a87400"),
    "red": ("#f04747", "#9c1c1c"),
    "green": ("#2fbf62", "#136b33"),
    "purple": ("#9b59f0", "#55249c"),
    "orange": ("#ff8f26", "#a84e00"),
}
"""A fill and a rim for each colour."""

PAPER = "#f8fafd"
EMPTY = "#dfe5ef"
