"""`procurement-env audit`, run as a user runs it."""

import json
import subprocess

from fpdf import FPDF

from tests.servers import command, environment


def audit(*arguments, **variables):
    line = command("procurement_env", "audit", *map(str, arguments))
    return subprocess.run(line, capture_output=True, text=True, env=environment(**variables), check=False)


def verdicts(line):
    return {rule["rule_id"]: rule["verdict"] for rule in json.loads(line)["rules"]}


def test_text_markdown_and_pdf_agree_and_a_bad_file_stops_nothing(tmp_path, contract):
    text, markdown, pdf = (tmp_path / name for name in ("a.txt", "a.md", "a.pdf"))
    text.write_text(contract)
    markdown.write_text("# " + contract.replace("2. FEES", "## 2. Fees").replace("sixty (60)", "**sixty (60)**"))
    pages = FPDF()
    pages.add_page()
    pages.set_font("Helvetica", size=14)
    pages.multi_cell(120, 12, contract)
    pages.output(str(pdf))
    done = audit(text, tmp_path / "absent.txt", markdown, pdf, "--json")
    lines = done.stdout.splitlines()
    assert [json.loads(line)["file"] for line in lines] == [str(text), str(markdown), str(pdf)]
    assert verdicts(lines[0]) == verdicts(lines[1]) == verdicts(lines[2])
    assert done.returncode == 2
    assert "absent.txt" in done.stderr


def test_a_package_under_our_own_playbook(tmp_path, contract):
    msa, amendment, policy = (tmp_path / name for name in ("msa.txt", "amendment.txt", "policy.yaml"))
    msa.write_text(contract)
    amendment.write_text("AMENDMENT 1\n\n1. Harbor shall pay each invoice within 20 days.")
    policy.write_text("format: 1\nrules:\n  RULE_04: {allowed: [Singapore]}\n  RULE_30: {enabled: false}\n")
    done = audit(msa, amendment, "--package", "--policy", policy, "--buyer", "Harbor", "--json")
    (line,) = done.stdout.splitlines()
    assert (done.returncode, verdicts(line)["RULE_02"], verdicts(line)["RULE_04"]) == (0, "violated", "compliant")
    assert "RULE_30" not in verdicts(line)


def test_the_table_shows_the_clause_and_no_terminal_codes(tmp_path, contract):
    (path := tmp_path / "a.txt").write_text(contract.replace("laws of Singapore", "laws of Singapore \x1b[2J"))
    table = audit(path).stdout
    row = next(line for line in table.splitlines() if line.startswith("RULE_04"))
    assert row.split()[3:6] == ["high", "violated", "3.1"]
    assert "\x1b" not in table
