import orjson
import pytest

from auditgym.cli import main
from gst_env.plugin import PLUGIN
from tests.gst.reconcile.statements import HEADER, write_register, write_statement


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs `gst-env reconcile` in a scratch folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*flags, register="books.csv", statements=("2b.json",)):
        status = main(["reconcile", "--register", register, "--gstr2b", *statements, *flags], PLUGIN)
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def report(command):
    """The JSON report on files that the test has written."""

    def run(*flags, **files):
        status, output, errors = command("--json", *flags, **files)
        assert status == 0, errors
        return orjson.loads(output)

    return run


@pytest.fixture
def reconciled(report):
    """The report's documents for these register rows and GSTR-2B documents."""

    def run(rows, documents, *flags, header=HEADER, period="072025"):
        write_register("books.csv", rows, header)
        write_statement("2b.json", documents, period)
        return report(*flags)["documents"]

    return run
