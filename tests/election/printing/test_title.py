"""The event's own title, on paper and in the story."""

import html

import pytest

from staff.core.text import Text
from staff.election.rules import entries as e
from tests.support import interludes, papers

WITHOUT_IT = {"02-cards", "04-slips", "05-phones"}


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_longest_title_is_whole_on_the_kit(staff, language):
    title = interludes.TITLES[language][1]
    staff.create(10, language=language)
    staff("title", title)
    staff("print", "kit")
    texts = {path.stem: papers.Pdf(path.read_bytes()).text for path in (staff.folder / "kit").glob("*.pdf")}
    # Read back, the ballot's heading falls between the two lines of the title beside it.
    texts["06-ballots"] = texts["06-ballots"].replace(papers.squeezed(Text("kit.ballot"), language), "")
    assert len(texts) == 13
    assert {name for name, text in texts.items() if "".join(title.split()) not in text} == WITHOUT_IT


def test_the_title_is_text_in_the_story(staff):
    title = "<b>Tom</b> & {headline} Night"
    staff.create(10, dealt=True)
    staff("title", title)
    staff.record(e.EndEarly(), e.Finish())
    staff("export", "story.html")
    head, body = (staff.folder / "story.html").read_text("utf-8").split("</title>", 1)
    assert html.escape(title) in head
    assert html.escape(title) in body
    assert "<b>Tom" not in head + body
