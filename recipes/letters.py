"""Rebuild the rules that pronounce unknown words: python -m recipes.letters

Each letter of each dictionary word is matched with none, one or two of its phones. A rule is then
kept wherever a wider context says something other than the narrower ones do.
"""

import gzip
import json
import math
from collections import Counter, defaultdict
from pathlib import Path

from dorsum.phonetics.text import dictionary

Entry = tuple[str, list[str]]
Costs = dict[tuple[str, str], float]

_UNSEEN = 14.0


def main() -> None:
    for language in dictionary.LANGUAGES:
        entries = _entries(language)
        costs = _costs(entries)
        matched = [(word, _match(word, phones, costs)) for word, phones in entries]
        matched = [(word, labels) for word, labels in matched if labels]
        rules = _rules([pair for index, pair in enumerate(matched) if index % 50])
        right = [
            dictionary.apply_rules(word, rules).split() == " ".join(labels).split()
            for word, labels in matched[::50]
        ]
        print(f"{language}: {sum(right) / len(right):.0%} of held-out words are exactly right")
        text = json.dumps(_rules(matched), ensure_ascii=False, separators=(",", ":"))
        path = Path(dictionary.__file__).with_name(f"letters_{language}.json.gz")
        path.write_bytes(gzip.compress(text.encode(), mtime=0))


def _entries(language: str) -> list[Entry]:
    """Return each plain word with its first pronunciation, or in French its unlinked one."""
    ways = defaultdict(list)
    for key, labels in dictionary.entries(language).items():
        ways[key.split("(")[0]].append(labels.split())
    return [
        (word, min(variants, key=len) if language == "fr" else variants[0])
        for word, variants in ways.items()
        if word.replace("'", "").isalpha()
    ]


def _costs(entries: list[Entry]) -> Costs:
    """Start from words with as many phones as letters, and match a sample again and again."""
    pairs = [
        pair
        for word, phones in entries
        if len(word) == len(phones)
        for pair in zip(word, phones, strict=True)
    ]
    pairs += [(letter, "") for letter, _ in pairs[::8]]
    for round in range(4):
        letters = Counter(letter for letter, _ in pairs)
        costs = {pair: math.log(letters[pair[0]] / n) for pair, n in Counter(pairs).items()}
        sample = entries[round::12]
        pairs = [
            p
            for word, phones in sample
            for p in zip(word, _match(word, phones, costs), strict=False)
        ]
    return costs


def _match(word: str, phones: list[str], costs: Costs) -> list[str]:
    """Return each letter's phones, by the cheapest way to share them out."""
    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for letter in word:
        reached: dict[int, tuple[float, list[str]]] = {}
        for used, (cost, labels) in best.items():
            for end in range(used, min(used + 2, len(phones)) + 1):
                label = " ".join(phones[used:end])
                total = cost + costs.get((letter, label), _UNSEEN)
                if end not in reached or total < reached[end][0] - 1e-9:
                    reached[end] = total, [*labels, label]
        best = reached
    return best.get(len(phones), (0, []))[1]


def _rules(matched: list[tuple[str, list[str]]]) -> list[dict[str, str]]:
    seen = [keys for word, _ in matched for keys in dictionary.contexts(word)]
    wanted = [label for _, labels in matched for label in labels]
    guessed, rules = [None] * len(seen), []
    for level in range(len(dictionary.CONTEXTS)):
        votes = defaultdict(Counter)
        for keys, label in zip(seen, wanted, strict=True):
            votes[keys[level]][label] += 1
        rule = {}
        for keys, guess in zip(seen, guessed, strict=True):
            counts = votes[keys[level]]
            if max(counts.values()) > counts[guess]:
                rule[keys[level]] = counts.most_common(1)[0][0]
        guessed = [rule.get(keys[level], guess) for keys, guess in zip(seen, guessed, strict=True)]
        rules.append(dict(sorted(rule.items())))
    return rules


if __name__ == "__main__":
    main()
