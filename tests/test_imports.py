"""`lint-imports` orders the folders. This looks inside them."""

from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle():
    """Imports for the type checker and imports inside functions count too."""
    graph = grimp.build_graph("staff", "staff_server", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("staff.election.routes.feed") < order.index("staff.election.routes.wiring")
