from hypothesis import settings

from tests import as_shipped

as_shipped.install()

# The same examples on every run and every machine, however slow it is.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
