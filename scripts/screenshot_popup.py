"""Photographs the real popup over a made-up page and history, for docs/images/popup.png.

Needs what the browser tests need: the development packages, Chromium and ChromeDriver.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
PICTURE = ROOT / "docs" / "images" / "popup.png"
HOST = "fieldnotes.example"


def main() -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    from support.browser import scene
    from support.browser.chromium import Chromium
    from support.browser.popup import open_popup
    from support.server import running_server

    with ExitStack() as stack:
        site = stack.enter_context(scene.site()).removeprefix("http://")
        server = stack.enter_context(
            running_server(Path(stack.enter_context(TemporaryDirectory())))
        )

        class Camera(Chromium):
            flags = (
                "--force-device-scale-factor=2",
                f"--host-resolver-rules=MAP {HOST} {site}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            )

        browser = Camera(Path(stack.enter_context(TemporaryDirectory())))
        stack.callback(browser.quit)
        browser.point_at(server)
        top_folder, _ = scene.make_folders(browser, [entry["folder"] for entry in scene.history()])
        scene.import_history(server, top_folder)
        popup = open_popup(browser, f"http://{HOST}/article")
        popup.until("return document.querySelector('#folder').value")
        PICTURE.parent.mkdir(exist_ok=True)
        popup.screenshot(PICTURE)
    print(f"Wrote {PICTURE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
