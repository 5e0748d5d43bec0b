from tests.integration.conftest import http, in_process, site
from tests.operators.conftest import another, district, either, embedded, in_this_process

__all__ = ["another", "district", "either", "embedded", "http", "in_process", "in_this_process", "site"]
