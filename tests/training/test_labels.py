import json
import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from engines.errors import InputError
from engines.picture import read_picture
from engines.training.labels import Labels, read_labels
from engines.training.photo import Photo
from tests.training.drawn import coco, draw, voc, write, yolo, yolo_folder

SPLITS = ("train", "val", "test")


def seen(photos):
    return {photo.path.resolve(): np.round(photo.boxes, 3).tolist() for photo in photos}


def three(folder, seed):
    """Pictures with no plate, one and two, whose names every split repeats."""
    return [draw(folder / f"{plates}.png", 10 * seed + plates, plates) for plates in range(3)]


def coco_beside(root, split, seed):
    photos = three(root / "images" / split, seed)
    write(root / f"{split}.json", coco(photos, lambda path: str(path.relative_to(root))))
    return photos


def coco_from_windows(root, split, seed):
    photos = three(root / split.title() / "pictures", seed)
    write(
        root / f"{split.upper()}.JSON", coco(photos, lambda path: f"D:\\Plates\\{path.name.upper()}").encode("utf-16")
    )
    return photos


def coco_of_roboflow(root, split, seed):
    photos = three(root / split.replace("val", "valid"), seed)
    categories = [{"id": 0, "name": "license-plates"}, {"id": 1, "name": "0", "supercategory": "license-plates"}]
    write(photos[0].path.parent / "_annotations.coco.json", coco(photos, categories=categories))
    return photos


def coco_original(root, split, seed):
    photos = three(root / f"{split}2017", seed)
    write(root / "annotations" / f"instances_{split}2017.json", coco(photos))
    write(root / "annotations" / f"captions_{split}2017.json", coco(photos, annotations=[{"caption": "a car"}]))
    return photos


def yolo_of_roboflow(root, split, seed):
    folder = root / split.replace("val", "valid")
    write(root / "data.yaml", "train: ../train/images\nval: ../valid/images\ntest: ../test/images\nnames: [car, Plate]")
    photos = three(folder / "images", seed)
    for photo in photos:
        write(folder / "labels" / f"{photo.path.stem}.txt", "0 0.5 0.5 0.9 0.9\n" + yolo(photo, 1))
    return photos


def yolo_with_lists(root, split, seed):
    write(root / "plates.yml", "path: /content/x\ntrain: a.txt\nval: [b.txt]\ntest: c.txt\nnames:\n  0: anything")
    photos = three(root / "images" / str(seed), seed)
    write(root / f"{'abc'[seed]}.txt", "\n".join(f"./images/{seed}/{photo.path.name}" for photo in photos))
    for photo in photos[1:]:
        write(root / "labels" / str(seed) / f"{photo.path.stem}.txt", yolo(photo))
    return photos


def yolo_from_notepad(root, split, seed):
    photos = three(root / split, seed)
    write(root / split / "classes.txt", "\ufeffnumber plate\r\ncar\r\n")
    for photo in photos:
        write(photo.path.with_suffix(".TXT"), "\ufeff" + yolo(photo).replace("\n", " \r\n\r\n").replace(" ", "\t"))
    write(root / "__MACOSX" / split / "1.png", "junk")
    return photos


def voc_beside(root, split, seed):
    photos = three(root / split, seed)
    for photo in photos:
        write(photo.path.with_suffix(".xml"), voc(photo) if photo.boxes else "")
    return photos


def voc_original(root, split, seed):
    photos = [draw(root / "JPEGImages" / f"{seed}.{plates}.jpg", seed, plates) for plates in range(3)]
    write(root / "ImageSets" / "Main" / f"{split}.txt", "\n".join(photo.path.stem for photo in photos))
    for photo in photos:
        write(root / "Annotations" / f"{photo.path.stem}.xml", voc(photo).replace(photo.path.name, "renamed.jpg"))
    return photos


@pytest.mark.parametrize(
    "layout",
    [
        *(coco_beside, coco_from_windows, coco_of_roboflow, coco_original),
        *(yolo_of_roboflow, yolo_with_lists, yolo_from_notepad, voc_beside, voc_original),
    ],
)
def test_each_layout_gives_the_drawn_boxes(tmp_path, layout):
    drawn = {split: layout(tmp_path, split, seed) for seed, split in enumerate(SPLITS)}
    for split in SPLITS:
        assert seen(read_labels(tmp_path, split)) == seen(drawn[split])


def test_one_file_is_read_alone(tmp_path):
    coco_original(tmp_path, "train", 0)
    photos = coco_original(tmp_path, "val", 1)
    assert seen(read_labels(tmp_path / "annotations" / "instances_val2017.json", "all")) == seen(photos)
    with pytest.raises(InputError, match="no train pictures, only 3 in val"):
        read_labels(tmp_path / "annotations" / "instances_val2017.json", "train")


def test_aolp_is_split_as_in_the_paper(tmp_path):
    picture = draw(tmp_path / "source.jpg", 0).path.read_bytes()
    for name, count in {"AC": 681, "LE": 757, "RP": 611}.items():
        folder = tmp_path / f"Subset_{name}" / f"Subset_{name}"
        for number in range(1, count + 1):
            write(folder / "Image" / f"{number}.jpg", picture)
            write(folder / "groundtruth_localization" / f"{number}.txt", "1.1500000e+002\r\n6.0e+001\r\n40\r\n30\r\n")
        write(folder / "groundtruth_localization" / "7_2.txt", "1\n2\n30\n12\n")
    labels = Labels(tmp_path)
    train, test = labels.photos("train"), labels.photos("test")
    assert Counter(photo.subset for photo in train) == {"AC": 578, "LE": 643, "RP": 519}
    assert Counter(photo.subset for photo in test) == {"AC": 103, "LE": 114, "RP": 92}
    sevens = {photo.boxes for photo in train + test if photo.path.stem == "7"}
    assert sevens == {((40, 30, 115, 60), (1, 2, 30, 12))}


def split_of_each(folder):
    labels = Labels(folder)
    return {photo.path.name: split for split in SPLITS if labels.count(split) for photo in labels.photos(split)}


def test_made_splits_are_stable_and_keep_copies_together(tmp_path):
    folder = yolo_folder(tmp_path, pictures=60) / "pictures"
    before = split_of_each(folder)
    assert len(before) == 60
    assert 30 < Counter(before.values())["train"] < 54
    for number in range(20):
        for suffix in (".png", ".txt"):
            shutil.copy(folder / f"{number}{suffix}", folder / f"copy of {number}{suffix}")
        write(draw(folder / f"car_jpg.rf.{number}.png", 1000 + number).path.with_suffix(".txt"), "")
    after = split_of_each(folder.rename(tmp_path / "moved"))
    assert before.items() <= after.items()
    assert all(after[f"copy of {number}.png"] == before[f"{number}.png"] for number in range(20))
    assert len({split for name, split in after.items() if ".rf." in name}) == 1


def test_a_folder_named_as_both_train_and_val_is_divided(tmp_path):
    write(yolo_folder(tmp_path, pictures=30) / "data.yaml", "train: pictures\nval: pictures\nnames: [plate]")
    assert split_of_each(tmp_path) == split_of_each(tmp_path / "pictures")
    assert len(set(split_of_each(tmp_path).values())) > 1


def test_a_missing_val_comes_from_train_and_never_from_test(tmp_path):
    labels = Labels(yolo_folder(tmp_path, train=30, test=5))
    assert {photo.path.parent.name for photo in labels.photos("val")} == {"train"}
    assert (labels.count("train") + labels.count("val"), labels.count("test")) == (30, 5)


def bright_box(pixels):
    rows, columns = np.nonzero(pixels[..., 0] > 128)
    return [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_boxes_follow_exif_rotation(tmp_path, suffix, orientation):
    stored, exif, path = np.zeros((64, 96, 3), np.uint8), Image.Exif(), tmp_path / f"a{suffix}"
    stored[8:24, 16:56], exif[0x112] = 255, orientation
    Image.fromarray(stored).save(path, exif=exif, quality=100)
    upright = read_picture(path)
    (x1, y1, x2, y2), (height, width) = bright_box(upright), upright.shape[:2]
    write(
        tmp_path / "a.txt",
        f"0 {(x1 + x2) / 2 / width} {(y1 + y2) / 2 / height} {(x2 - x1) / width} {(y2 - y1) / height}",
    )
    assert seen(read_labels(tmp_path, "all")) == {path: [[x1, y1, x2, y2]]}
    if orientation > 4:  # the stated size shows that these labels were drawn on the unturned picture
        write(tmp_path / "a.json", coco([Photo(path, ((16, 8, 56, 24),))], size=(96, 64)))
        assert seen(read_labels(tmp_path, "all")) == {path: [[x1, y1, x2, y2]]}


def test_an_outline_gives_its_box(tmp_path):
    write(draw(tmp_path / "a.png", 0).path.with_suffix(".txt"), "0 0.25 0.25 0.5 0.375 0.5 0.75 0.25 0.5")
    assert read_labels(tmp_path, "all")[0].boxes == ((32, 16, 64, 48),)


def test_an_unclear_class_must_be_named(tmp_path):
    photo = draw(tmp_path / "a.png", 0)
    write(tmp_path / "a.txt", yolo(photo, 1) + "0 0.5 0.5 0.9 0.9")
    write(tmp_path / "classes.txt", "template\nTag")
    with pytest.raises(InputError, match="give --class with one of 'Tag', 'template'"):
        Labels(tmp_path)
    assert seen(Labels(tmp_path, "tag").photos("all")) == seen([photo])


def coco_with(**changes):
    good = {"image_id": 0, "category_id": 1, "bbox": [1, 1, 20, 10]}
    images = '"images": [{"id": 0, "file_name": "a.png"}]'
    return f'{{{images},\n"annotations": [\n{json.dumps(good)},\n{json.dumps(good | changes)}]}}'


def voc_with(old, new):
    return voc(Photo(Path("a.png"), ((1, 2, 30, 12),))).replace(old, new)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "0 .5 .5 .2 .2\n\n0 .5 .5 .2", "a.txt, line 3: 4 values"),
        ("a.txt", "0 .5 nan .2 .2", "a.txt, line 1: 'nan' is not a number"),
        ("a.txt", "0 90 60 40 20", "a.txt, line 1: 90 is not a share"),
        ("a.txt", "0 .5 .5 0 .2", "a.txt, line 1: the box is empty"),
        ("a.txt", "-1 .5 .5 .2 .2", "a.txt, line 1: there is no class -1"),
        ("a.txt", "0 .5 .5 .2 .2".encode("utf-16"), "a.txt is not UTF-8"),
        ("data.yaml", "train: .\nnames: [plate\n", "data.yaml, line 3: not YAML"),
        ("a.json", coco_with(bbox=[1, 2, 3]), r'a.json, line 4 \(annotations\[1\]\): "bbox" must be'),
        ("a.json", coco_with(bbox=[500, 2, 30, 10]), "a.json, line 4 .*outside the 128x64 picture"),
        ("a.json", coco_with(bbox=[0.1, 0.2, 0.3, 0.1]), "a.json, line 4 .*the box is empty"),
        ("a.json", coco_with(image_id=9), "a.json, line 4 .*no picture has the id 9"),
        ("a.json", coco_with().replace("a.png", "b.png"), "a.json, line 1 .*'b.png' is not in"),
        ("a.json", coco_with()[:-5], "a.json, line 4: not JSON"),
        ("a.xml", voc_with(">30<", ">wide<"), "a.xml, line 4: 'wide' is not a number"),
        ("a.xml", voc_with("<ymax>12</ymax>", ""), "a.xml, line 3: the object has no <bndbox> with <ymax>"),
        ("a.xml", voc_with("</bndbox>", ""), "a.xml, line 5: not XML"),
        ("a.xml", voc_with(">128<", ">384<"), "a.xml, line 2: labels a picture of 384x64, but"),
        ("a.json", "", "a.json is empty"),
        ("a.xml", voc_with("licence", "Car"), "cannot tell which class is the plate"),
        ("notes.md", "", "holds no pictures with COCO, YOLO, Pascal VOC or AOLP labels"),
    ],
)
def test_a_bad_label_names_its_file_and_line(tmp_path, name, text, message):
    draw(tmp_path / "a.png", 0)
    write(tmp_path / name, text)
    with pytest.raises(InputError, match=message):
        read_labels(tmp_path, "all")


def test_the_published_data_is_read_whole(plate_data):
    photos = read_labels(plate_data / "plates", "val")
    assert (len(photos), sum(len(photo.boxes) for photo in photos)) == (346, 404)
