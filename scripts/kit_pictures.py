"""Pictures of a kit's pages: python -m scripts.kit_pictures KIT_FOLDER PICTURE_FOLDER"""

import argparse
from pathlib import Path

import pypdfium2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kit", type=Path)
    parser.add_argument("pictures", type=Path)
    parser.add_argument("--pages", type=int, default=3, help="the most pages of each file")
    parser.add_argument("--dpi", type=int, default=100)
    parser.add_argument("--grey", action="store_true", help="as a black-and-white printer gives them")
    options = parser.parse_args()
    options.pictures.mkdir(parents=True, exist_ok=True)
    for file in sorted(options.kit.glob("*.pdf")):
        document = pypdfium2.PdfDocument(file)
        for index in range(min(options.pages, len(document))):
            picture = document[index].render(scale=options.dpi / 72, grayscale=options.grey).to_pil()
            picture.save(options.pictures / f"{file.stem}-{index + 1}.png")


if __name__ == "__main__":
    main()
