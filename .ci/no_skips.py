"""A pytest plugin (`-p no_skips`) that fails a run in which anything was skipped."""

import pytest


def pytest_sessionfinish(session: pytest.Session) -> None:
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if skipped := reporter.stats.get("skipped"):
        reporter.write_line(f"\nThis run allows no skips, and had {len(skipped)}.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
