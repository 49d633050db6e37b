"""Finds the C++ that g++ would accept in our MQL5 files and MetaEditor would not. Usage: lint.py FILE..."""

import re
import sys
from pathlib import Path

SCALAR = r"(?:bool|u?char|u?short|u?int|u?long|float|double|datetime|color|string|void)"
COMPOUND = r"(?:C[A-Z][a-z]\w*|Mql\w+|SclProgress|(?:vector|matrix)(?:<\w+>)?)"
TYPE = rf"(?:{SCALAR}|{COMPOUND}|ENUM_\w+|T)"
RESERVED = r"(?:s?input|group|pack|color|string|datetime|offsetof|matrix|vector|complex|export|interface)"

RULES = {
    "a keyword or type that MQL5 lacks": r"\b(?:auto|nullptr|constexpr|using|static_assert|try|catch|throw|goto|friend"
    r"|(?:static|const|reinterpret)_cast|unsigned|signed|size_t|u?int\d+_t|noexcept|explicit|decltype|mutable|volatile"
    r"|typedef|std|long\s+long|enum\s+class|extern|and|or|not)\b",
    "a directive that MQL5 lacks": r"#\s*(?:if|elif|pragma|error)\b",
    "an arrow": r"->",
    "a pointer to what is no class": rf"\b(?:{SCALAR}|Mql\w+)\s*\*",
    "the address of a variable": r"(?:[(,=]|\breturn)\s*&\s*\w",
    "a reference that is no parameter": rf"\b{TYPE}\s*&\s*\w+\s*[=(;]",
    "an array passed without &": rf"[(,]\s*(?:const\s+)?{TYPE}\s+\w+\[\]",
    "an object passed without &": rf"[(,]\s*(?:const\s+)?{COMPOUND}\s+\w+\s*[,)]",
    "a lambda": r"[=(,]\s*\[[^\]]*\]\s*[({]",
    "a range-for": r"\bfor\s*\([^;()]*:",
    "a declaration in a condition": rf"\b(?:while|if)\s*\(\s*{TYPE}\s+\w",
    "an enumeration with no name": r"\benum\s*\{",
    "multiple inheritance": r"\bclass\s+\w+\s*:[^{;]*,",
    "a template parameter that is no type": r"\btemplate\s*<(?!\s*typename\b)",
    "an operator that MQL5 cannot overload": rf"\boperator\s+(?:{SCALAR}|new|delete)\b",
    "variadic arguments": r"\.\.\.",
    "a prefix or suffix that MQL5 lacks": r'\b(?:L|R|u8)"|\b\d+U?LL\b',
    "an initialiser in braces": rf"\b{TYPE} +\w+\{{|=\s*\{{\s*0?\s*\}}",
    "an array's size that is no literal or macro": rf"\b{TYPE}\s+\w+\[[a-z]\w*\]",
    "a reserved word as a name": rf"\b{TYPE}\s+&?{RESERVED}\b",
    "a name of over 63 characters": r"\b\w{64,}",
    "a macro of over 8 parameters": r"#define\s+\w+\((?:[^,)]*,){8}",
}

LITERAL_OR_COMMENT = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.DOTALL)


def bare(source: str) -> str:
    """The source with empty literals and no comments, on the same lines."""
    return LITERAL_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n") + '""' * (found[0][0] != "/"), source)


def member_initialisers(code: str) -> list[int]:
    places = []
    for start in re.finditer(r"\b(?:class|struct)\s+\w+[^;{]*\{", code):
        depth = 1
        for token in re.compile(r"[{}()=]").finditer(code, start.end()):
            depth += (token[0] in "{(") - (token[0] in "})")
            if depth == 0:
                break
            if depth == 1 and token[0] == "=":
                places.append(token.start())
    return places


def faults(source: str) -> list[tuple[int, str]]:
    """Each fault's line and description."""
    code = bare(source)
    found = [(match.start(), name) for name, pattern in RULES.items() for match in re.finditer(pattern, code)]
    found += [(place, "a member's initialiser") for place in member_initialisers(code)]
    lines = [(code.count("\n", 0, place) + 1, name) for place, name in found]
    for number, line in enumerate(source.splitlines(), 1):
        if not line.isascii():
            lines.append((number, "text that MetaEditor would read in the user's code page"))
    return sorted(lines)


def main(paths: list[str]) -> int:
    reports = [f"{path}:{line}: {name}" for path in paths for line, name in faults(Path(path).read_text())]
    # Each of these lines breaks a rule, so a lint that has gone blind fails too.
    samples = Path(__file__).with_name("rejected.txt").read_text().splitlines()
    reports += [f"the lint misses: {sample}" for sample in samples if not faults(sample)]
    print("\n".join(reports))
    return 1 if reports or not paths else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
