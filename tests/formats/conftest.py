from tests.integration.conftest import http, in_process, site
from tests.operators.conftest import another, embedded, in_this_process

__all__ = ["another", "embedded", "http", "in_process", "in_this_process", "site"]
