import pytest

from kittycorner_engine.search.kernel import compiling


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    """An installation of our own. A file where a folder should be stops even root from writing."""
    (tmp_path / "kernel" / "network").mkdir(parents=True)
    (tmp_path / "kernel" / "network" / "layout.py").write_text("WIDTH = 1")
    monkeypatch.setattr(compiling, "__file__", str(tmp_path / "kernel" / "compiling.py"))
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    return tmp_path / "kernel"


def cache_folder():
    return compiling.cache_folder.__wrapped__()


def test_an_edit_to_any_kernel_file_leaves_the_old_machine_code_behind(kernel):
    before = cache_folder()
    assert cache_folder() == before
    (kernel / "network" / "layout.py").write_text("WIDTH = 2")
    assert cache_folder() != before


def test_numbas_own_setting_comes_first(kernel, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "chosen"))
    assert cache_folder().parent == tmp_path / "chosen"


def test_a_read_only_installation_uses_the_users_cache(kernel, tmp_path):
    (kernel / "__pycache__").touch()
    assert cache_folder().parent == tmp_path / "home"


def test_with_nowhere_to_write_nothing_is_cached(kernel, tmp_path):
    (kernel / "__pycache__").touch()
    (tmp_path / "home").touch()
    assert cache_folder() is None
