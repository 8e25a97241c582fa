"""What it means for two engines to find the same plates."""

from engines.boxes import iou


def assert_same_plates(found, expected):
    assert expected, "a picture without plates proves nothing"
    assert len(found) == len(expected)
    for plate in expected:
        assert max(iou(plate.box, other.box) for other in found) > 0.7
