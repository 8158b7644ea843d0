"""The oracle's play as a person would enter it: each press is a button, and the fields filled in before it."""

PACKAGES = ("compliance_env", "procurement_env", "gst_env")
MARKUP = "</textarea><img src=x onerror=\"document.title='run'\"><i>tilted</i> {{ 7 * 7 }} ${7*7}"


def perfect_presses(domain, key):
    enter = {"compliance_env": _compliance, "procurement_env": _procurement, "gst_env": _gst}[domain.name]
    return enter(domain.oracle(domain.case(key)))


def _compliance(actions):
    buttons = {"SearchPolicy": "search", "RequestInformation": "ask", "ResolveTicket": "submit"}
    return [(buttons[action.pop("action_type")], _typed(action)) for action in actions]


def _procurement(actions):
    (action,) = actions
    entries = {f"{each['rule_id']}.met": each["quote"] for each in action.get("cleared_rules") or ()}
    for finding in action["identified_violations"]:
        rule, redline = finding["rule_id"], finding.get("redline") or {}
        given = {name: finding.get(name) for name in ("severity", "clause_reference", "quote")}
        given |= redline.pop("terms", {}) | redline
        entries |= {rule: "on"} | {f"{rule}.{name}": value for name, value in given.items()}
    return [("submit", _typed(entries))]


def _gst(actions):
    entries = {}
    for action in actions:
        entries |= action.get("fields", {})
        entries |= {
            name: action.get(name) or entries.get(name)
            for name in ("discrepancy_type", "line_item", "rationale", "total_credit")
        }
        for row in action.get("decisions", ()):
            entries[row.get("books") or row["gstr2b"]] = row["decision"]
            if row.get("books"):
                entries[f"{row['books']}.partner"] = row.get("gstr2b")
    return [("submit", _typed(entries))]


def _typed(values):
    texts = {name: ", ".join(map(str, each)) if isinstance(each, list) else each for name, each in values.items()}
    return {name: str(text) for name, text in texts.items() if text not in (None, "")}
