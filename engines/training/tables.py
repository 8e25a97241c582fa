"""An evaluation's figures as text for people."""

from collections.abc import Sequence
from typing import Any

BOX_FIGURES = {"ap": "AP", "precision": "precision", "recall": "recall", "f": "F", "iou": "IoU"}
PIXEL_FIGURES = {"mean_iou": "mean IoU", "accuracy": "accuracy", "precision": "precision", "recall": "recall", "f": "F"}


def tables(result: dict[str, Any]) -> str:
    whole = result["all"]
    rows = [("all", whole), *(row for kind in ("size", "light", "subset") for row in result[kind].items())]
    boxes = [["Boxes", "plates", *BOX_FIGURES.values(), "false alarms"]]
    pixels = [["Pixels, %", *PIXEL_FIGURES.values()]]
    for name, row in rows:
        figures = [f"{row['boxes'][key]:.3f}" if row["boxes"] else "-" for key in BOX_FIGURES]
        boxes.append([name, str(row["plates"]), *figures, str(row["false_alarms"])])
        if row.get("pixels"):
            pixels.append([name, *(f"{100 * row['pixels'][key]:.2f}" for key in PIXEL_FIGURES)])
    heading = (
        f"{result['data']}, {result['split']}: {whole['pictures']} pictures; "
        f"engine {result['engine']} at confidence {result['confidence']:g}\n"
        f"Plate-free pictures with a box: {whole['plate_free_with_box']} of {whole['plate_free']}"
    )
    return "\n\n".join([heading, *(_aligned(table) for table in (boxes, pixels) if len(table) > 1)])


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:], strict=True)]) for row in rows
    )
