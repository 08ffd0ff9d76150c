import click

from folktag.cli.output import json_option, print_json, print_table
from folktag.cli.serve import port_option
from folktag.core.home import data_home


@click.command()
@port_option
@json_option
def doctor(port: int, as_json: bool) -> None:
    """Check the data, the ranker and the server, and say how to fix each fault.

    Exits with 1 if there is any.

    \b
    Example:
      folktag doctor
    """
    from folktag.system.checks import examine

    findings = list(examine(data_home(), port))
    if as_json:
        print_json([finding._asdict() for finding in findings])
    else:
        print_table(("ok" if each.ok else "FAULT", each.check, each.detail) for each in findings)
    if not all(finding.ok for finding in findings):
        raise SystemExit(1)
