"""JUnit XML: a test case for each deck."""

from deckcheck.batch.run import Run
from deckcheck.reports.check.output import Output, RenderOptions, not_judged
from deckcheck.reports.check.text import finding_line
from deckcheck.reports.paths import short_path
from deckcheck.support.messages import say
from deckcheck.support.wording import printable


def render(run: Run, options: RenderOptions) -> str:
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    language, options = options.language, options._replace(colour=False)
    suite = Element("testsuite", name="deckcheck")
    for report in run.reports:
        path = printable(short_path(report.path))
        case = SubElement(suite, "testcase", name=path, classname=printable(report.format or "deckcheck"))
        who = {"player": report.player, "player_id": report.player_id} if report.who else {}
        if who := who | ({"team": report.team} if report.team else {}):
            properties = SubElement(case, "properties")
            for name, value in who.items():
                SubElement(properties, "property", name=name, value=printable(value or ""))
        details = "\n".join(finding_line(path, finding, options) for finding in report.findings)
        if not report.legal:
            first, about = report.findings[0], f" ({report.who})" if report.who else ""
            tag = "failure" if report.status == "illegal" else "error"
            SubElement(case, tag, type=first.rule, message=printable(first.message_in(language) + about)).text = details
        elif details:
            SubElement(case, "system-out").text = details
    for player, finding in run.missing.items():
        case = SubElement(suite, "testcase", name=printable(str(player)), classname="roster")
        SubElement(case, "failure", type=finding.rule, message=printable(finding.message_in(language)))
    if run.strict_failure:
        case = SubElement(suite, "testcase", name="no warnings", classname="deckcheck")
        SubElement(case, "failure", type="strict", message=language(say("There are warnings, and the run is strict.")))
    if said := [*(finding_line("", w, options) for w in run.warnings), *map(printable, map(language, not_judged(run)))]:
        SubElement(suite, "system-out").text = "\n".join(said)
    paths = {"tests": "testcase", "failures": "testcase/failure", "errors": "testcase/error"}
    totals = {name: str(len(suite.findall(path))) for name, path in paths.items()}
    suite.attrib.update(totals)
    root = Element("testsuites", totals)
    root.append(suite)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


JUNIT = Output("junit", render, r'<\?xml .*\s*<testsuites .*\s*<testsuite name="deckcheck"')
