import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import SCREENSHOTS, launch, new_page


# Playwright keeps an event loop running, which would get in the way of other tests if it outlived these.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright, draws=bool(SCREENSHOTS))
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Opens pages as `new_page` does. An error on any of them fails the test."""
    pages = []

    def open_one(*arguments, **options):
        pages.append(new_page(browser, *arguments, **options))
        return pages[-1]

    yield open_one
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []
