"""Reading and working the save form."""

from selenium.webdriver import Keys

FIELD = "#editor [role=combobox]"
NAMES = ".suggestion .name"
CHIPS = ".chip bdi"


def settle(form):
    """Waits until the suggestions answer the latest pick, and gives them."""
    form.until(
        """return document.querySelector(".suggestions[aria-busy=false] .name")
             && performance.getEntriesByName("vocabulary loaded").length"""
    )
    return form.texts(NAMES)


def open_popup(browser, url):
    """The toolbar popup over a new tab, with its suggestions shown."""
    browser.open(url)
    popup = browser.popup()
    settle(popup)
    return popup


def save(form):
    form.closing(form.type, FIELD, Keys.ENTER)


def browser_copies(browser, url):
    return browser.extension("return chrome.bookmarks.search({url: args[0]})", url)
