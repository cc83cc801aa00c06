from xml.etree.ElementTree import fromstring

import pytest

from staff.formats.html.charts import Bar, Reference, Series, bar_chart, line_chart
from staff.formats.html.elements import h, markup


def drawn(chart):
    return fromstring(markup(chart, "en"))


def test_text_cannot_leave_an_element_or_an_attribute():
    hostile = '"><b>&lt;'
    element = drawn(h("p", [hostile, None], title=hostile))
    assert (element.text, element.get("title"), len(element)) == (hostile, hostile, 0)


def test_bars_their_errors_and_the_reference_share_one_scale():
    chart = drawn(bar_chart("Gain", [Bar("a", 0.4, (0.2, 0.6)), Bar("b", -0.2)], Reference("fair", 0.2)))
    up, down = ((float(bar.get("y")), float(bar.get("height"))) for bar in chart.iter("rect"))
    zero, reference, error = (chart.find(f".//line[@class='{kind}']") for kind in ("grid zero", "reference", "error"))
    assert sum(up) == down[0] == float(zero.get("y1"))
    assert up[1] == pytest.approx(2 * down[1])
    assert float(reference.get("y1")) == float(error.get("y1")) == pytest.approx(down[0] - down[1])
    assert [item.text for item in chart.iter("li")] == ["a: 0.4 (0.2 – 0.6)", "b: −0.2"]


@pytest.mark.parametrize("values", [[0], [7, 7], [-5, -30, -1], [0.001, 0.004], [10, 10**11]])
def test_a_line_stays_inside_its_chart(values):
    chart = drawn(line_chart("Prices", range(len(values)), [Series("a", values)]))
    heights = [float(point.split(",")[1]) for point in chart.find(".//polyline").get("points").split()]
    grid = [float(line.get("y1")) for line in chart.iter("line")]
    assert min(grid) <= min(heights) <= max(heights) <= max(grid)
    assert heights.index(min(heights)) == values.index(max(values))
