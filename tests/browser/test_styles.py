"""What the style sheets must avoid for a move to be cheap on a phone."""

import re

from tests.support.browser import ROOT

INNERMOST_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")


def reaches_past_has_without_a_class(selector):
    # `:is(.a, .b)` names classes as well as `.a` does.
    selector = re.sub(r":is\((?=\.)", ".is(", selector)
    while INNERMOST_BRACKETS.search(selector):
        selector = INNERMOST_BRACKETS.sub("", selector)
    lists = [re.split(r"[\s>+~]+", one.strip()) for one in selector.split(",")]
    return any(":has" in "".join(above) and "." not in subject for *above, subject in lists)


def test_what_a_rule_styles_by_way_of_has_is_named_by_a_class():
    """Chromium restyles all that any such rule could name, whenever an element comes or goes under a `:has`.

    One `:has(.a) > *` thus restyles the whole table at every move.
    """
    assert reaches_past_has_without_a_class(".notes:has(> .wish) > :not(.wish)")
    sheets = [re.sub(r"(?s)/\*.*?\*/", "", path.read_text()) for path in (ROOT / "web/src").rglob("*.css")]
    selectors = [found.strip() for sheet in sheets for found in re.findall(r"[^{};]+(?=\{)", sheet)]
    assert [selector for selector in selectors if reaches_past_has_without_a_class(selector)] == []
