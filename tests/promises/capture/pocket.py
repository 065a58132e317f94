"""Play on a release's own site, and keep all that it stored in the browser."""

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_chromium
from tests.pocket.framed import PocketVisitors
from tests.pocket.sites import FileHost
from tests.promises import phone


def capture_phone(site, target):
    with FileHost(site) as host, sync_playwright() as playwright:
        visit = PocketVisitors(launch_chromium(playwright), host.url)
        page = visit()
        told = phone.play(page, target / "family.txt")
        phone.keep_storage(page.context, host.origin, target)
        assert visit.errors == []
    return {"told-phone": told}
