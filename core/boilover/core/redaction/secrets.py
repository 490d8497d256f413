"""API keys, tokens and passwords."""

import re

_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=\\:,]*(?:-----END [A-Z ]{0,31}-----)?")
_PREFIXED_KEY = re.compile(
    r"""(?<![A-Za-z0-9])(?:
        (?:sk|pk|rk)[-_](?:live|test|proj|ant)[-_][\w-]{10,}
      | (?:sk[-_]|gh[pousr]_|github_pat_|glpat-|hf_|gsk_|xai-|npm_|pypi-|whsec_|shpat_|xox[a-z]-)
        (?=[\w-]{0,40}[0-9A-Z]|[a-z]{20})[\w-]{16,}
      | (?:AKIA|ASIA)[0-9A-Z]{16}
      | AIza[\w-]{30,}
      | (?:SG\.|ya29\.)[\w.-]{30,}
      | eyJ[\w-]{8,2000}\.[\w-]{8,}\.[\w-]*
    )""",
    re.VERBOSE | re.ASCII,
)
_NAMED_KEY = re.compile(
    r"""((?:key|token|secret|bearer)["']?(?:\ is|\ was)?[\s:="'`]{1,6})
        (?=[\w+/.=-]{0,40}\d)[\w+/=-][\w+/.=-]{18,}[\w+/=-]""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# "My password is wrong" stays: a password is told from a word by a digit or a symbol.
_PASSWORD = re.compile(
    r"""(pass(?:word|wort|code)["']?(?:\ is:?|\ was|\ ?[:=])\ ?["']?)
        (?=[^\s\[]{0,40}(?:[\d@$%&*^\#_]|!\w))[^\s"']{3,}[^\s"'.,]""",
    re.VERBOSE | re.IGNORECASE,
)
_URL_PASSWORD = re.compile(r"(://[^\s/:@]{0,100}:)[^\s/@]{1,200}@")
_SHORTEST_KEY = 19


def redact_secrets(text: str) -> str:
    if "PRIVATE KEY" in text:
        text = _PRIVATE_KEY.sub("[API_KEY]", text)
    if max(map(len, text.split()), default=0) >= _SHORTEST_KEY:
        text = _NAMED_KEY.sub(r"\1[API_KEY]", _PREFIXED_KEY.sub("[API_KEY]", text))
    if "://" in text:
        text = _URL_PASSWORD.sub(r"\1[PASSWORD]@", text)
    if "assw" in text or "assc" in text or "PASS" in text:
        text = _PASSWORD.sub(r"\1[PASSWORD]", text)
    return text
