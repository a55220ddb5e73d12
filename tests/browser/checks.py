"""What must hold of anything that we put on a page."""

from axe_playwright_python.sync_playwright import Axe


def serious_faults(page, context):
    """What axe rates serious or worse in this part of the page, with where it is."""
    found = Axe().run(page, context, {"resultTypes": ["violations"]}).response["violations"]
    return [
        (fault["id"], [node["html"][:200] for node in fault["nodes"][:3]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]
