"""Finding English in what a reader of Japanese is shown."""

import re


def english_in(text):
    """All but commands, flags, keys, file names and the few names that Japanese spells so."""
    typed = r"`[^`]*`|--[\w-]+|(?<![\w/])/[a-z-]+|[\w/.-]+\.(staff|csv|xlsx|json|html|pdf|backups)[\w/.-]*|^staff:"
    names = {"Enter", "Esc", "Tab", "Ctrl", "PgUp", "PgDn", "CSV", "QR"}
    return set(re.findall("[A-Za-z]{2,}", re.sub(typed, "", text, flags=re.MULTILINE | re.ASCII))) - names


def english_on(page):
    """The button that changes language names the other one, and a private link or code is not a word."""
    return english_in(re.sub(r"(http://|127\.)\S+|[A-Z\d]{3} [A-Z\d]{3}", "", page.inner_text("body"))) - {"English"}
