"""What a release left in a browser, and the links that it made, still open."""

import pytest
from playwright.sync_api import expect

from tests.promises.in_browser import EDITORS, TITLE
from tests.promises.test_promises import RELEASES, as_then, kept
from tests.support.browser import wait_until
from tests.support.offline import follow

VISITS = {release.name: visit for release in RELEASES if (visit := kept(release).get("browser"))}


@pytest.mark.parametrize("release", VISITS)
def test_its_table_its_drafts_and_its_links_open(release, server, open_page):
    then = VISITS[release]
    page = open_page(storage_state={"cookies": [], "origins": [then["storage"] | {"origin": server.url}]})
    page.goto(f"{server.url}/t/{then['code']}")
    assert as_then(wait_until(page, "s.legal.length")["view"], then["view"]) == then["view"]
    for path, (label, _) in EDITORS.items():
        follow(page, path)
        expect(page.get_by_label(label, exact=True)).to_have_value(TITLE)

    friend = open_page()
    for link in then["links"]:
        friend.goto(f"{server.url}/{link}")
        expect(friend.get_by_text(TITLE)).to_be_visible()
