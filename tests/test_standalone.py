from standalone.licences import needed_by, write_licences


def test_a_build_carries_the_licence_of_all_that_it_needs(tmp_path):
    needed = needed_by("sparkgrid")
    assert {"pygame-ce", "numpy", "msgspec"} <= needed.keys()
    assert "pytest" not in needed
    write_licences(tmp_path / "licences", needed)
    texts = {
        path.relative_to(tmp_path / "licences"): path.read_bytes()
        for path in (tmp_path / "licences").rglob("*.*")
        if path.is_file()
    }
    assert any(b"GNU LESSER GENERAL" in text for path, text in texts.items() if "pygame" in str(path))
    assert b"PYTHON SOFTWARE FOUNDATION" in next(
        text for path, text in texts.items() if str(path) == "Python.txt"
    )
