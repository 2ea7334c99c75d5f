"""ARPAbet, the alphabet of American English dictionaries and aligners."""

from dorsum.phonetics.phone import SILENCE

_PAIRS = """
    AA ɑ   AE æ   AH ʌ   AH0 ə  AO ɔ   AW aʊ  AX ə   AXR ɚ  AY aɪ  EH ɛ   ER ɝ   ER0 ɚ
    EY eɪ  IH ɪ   IX ɨ   IY i   OW oʊ  OY ɔɪ  UH ʊ   UW u   UX ʉ
    B b    CH tʃ  D d    DH ð   DX ɾ   EL l̩   EM m̩   EN n̩   F f    G ɡ    HH h   JH dʒ
    K k    L l    M m    N n    NG ŋ   NX ɾ̃   P p    Q ʔ    R ɹ    S s    SH ʃ   T t
    TH θ   V v    W w    WH ʍ   Y j    Z z    ZH ʒ
""".split()

_IPA = dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True)) | dict.fromkeys(
    ["SIL", "sil", "SP", "sp", "pau"], SILENCE
)


def to_ipa(label: str) -> str:
    """Return the IPA for an upper-case ARPAbet label, stressed or not, and any other as it is."""
    return _IPA.get(label, _IPA.get(label.rstrip("012"), label))
