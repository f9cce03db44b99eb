"""The process that the library finds itself in: another allocator, another locale."""

import subprocess
import textwrap

EVERY_TEXT = """
formula = queensat.encode(6)
print(queensat.export(6, annotate=True), queensat.export(6, format="opb"), queensat.export(6, format="smt2"))
for each in (
    queensat.validate(formula.clauses[:-20] + [[-2]], strength=True),
    queensat.explain(3),
    queensat.explain(formula=formula),
    queensat.generate(8, 1),
):
    print(each, each._repr_svg_())
"""


def test_a_preloaded_allocator(script):
    is_loaded = "with open('/proc/self/maps') as maps: assert 'libjemalloc' in maps.read()"
    assert script(is_loaded + EVERY_TEXT, LD_PRELOAD="libjemalloc.so.2") == script(EVERY_TEXT)


def test_a_locale_with_a_decimal_comma(script, tmp_path):
    subprocess.check_call(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"])
    in_german = textwrap.dedent(
        """
        import locale
        locale.setlocale(locale.LC_ALL, "de_DE.UTF-8")
        assert queensat.count(6, time_limit=52.5) == queensat.count(6, time_limit="52.5") == 4
        assert locale.str(2.5) == "2,5"
        """
    )
    assert script(in_german + EVERY_TEXT, LOCPATH=str(tmp_path)) == script(EVERY_TEXT)


def test_a_name_is_utf_8_in_any_locale(script, tmp_path):
    path = tmp_path / "M\u00fcller.cnf"
    path.write_text("p cnf 1 1\n1 0\n")
    code = f"report = queensat.validate({str(path)!a}); print(report, report._repr_svg_())"
    shown = script(code, LC_ALL="C")
    assert "M\u00fcller" in shown and "M&#252;ller" in shown
