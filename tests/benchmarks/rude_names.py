"""Both kinds of error in spotting rude names: `python -m tests.benchmarks.rude_names [--list]`."""

import argparse
import random
from importlib import import_module
from importlib.resources import files
from string import ascii_uppercase

from faker import Generator
from faker.config import AVAILABLE_LOCALES

from kittycorner.lobby.rude_names import looks_rude

# Model-labelled: what a child might type to get a laugh.
RUDE_NAMES = """
    Shitface, BigDick, Butthead, F*ck, Sh*t, B*tch, f u c k, F.U.C.K, fuuuuck, Fvck, phuck, Sh1t, $hit, 5h1t, a$$,
    A55hole, Dickface, dickhead69, xXfuckerXx, Mr Poopy, PoopyPants, Poophead, poo, Fartface, FartMaster, Mr Fart,
    buttface, Buttcheeks, bumhole, Assface, fatass, Dumbass, asshat, bigtits, Boobies, B00bs, Penis, PenisMan, p3n1s,
    bigballs, ballsack, Deez Nuts, Cocksucker, bigcock, Wanker, Tosser, Bellend, Knobhead, Twat, Cuntface, Slut,
    Wh0re, Bitchboy, biatch, Pussy, pussylover, Sexy Beast, sexygirl, Pornhub, PornStar, Hentai, Milf, Dildo, Hitler,
    Adolf Hitler, Nazi, KKK, N1gga, Faggot, Retard, Sam is gay, Tom sucks, Stupid, Idiot, loser, kys, STFU, WTF,
    pissbaby, Turd, Crap, Jizz, Mike Hunt, Ben Dover, Hugh Jass, Mierda, Puta, hijo de puta, HijoDePuta, Pendejo,
    Cabrón, Gilipollas, Culo, caraculo, Caca, Verga, Maricón, Coño, Joder, Chinga tu madre, Pinche, Tetas, Pene,
    Polla, Zorra, p3nd3jo, Pedo, Culero, شرموطة, قحبة, طيز, كس امك, زب, خرا, منيوك, ابن الكلب, حمار, غبي, عرص, خول,
    متناك
"""


def real_names() -> dict[str, list[str]]:
    """Faker's names from every country that it knows, alone and as a child who has a namesake types them."""
    given, family, whole, chance = set(), set(), set(), random.Random(0)
    for locale in sorted(set(AVAILABLE_LOCALES) - {"fr_QC"}):  # A deprecated name for fr_CA.
        try:
            people = import_module(f"faker.providers.person.{locale}").Provider(Generator())
        except ModuleNotFoundError:
            continue
        firsts, lasts = (sorted(names) for names in (people.first_names, people.last_names))
        given.update(firsts)
        family.update(lasts)
        whole.update(f"{chance.choice(firsts)} {chance.choice(lasts)}" for _ in range(1000))
    return {
        "given names": sorted(given),
        "family names": sorted(family),
        "with an initial": [f"{name} {chance.choice(ascii_uppercase)}" for name in sorted(given)],
        "whole names": sorted(whole),
    }


def rude_names() -> dict[str, list[str]]:
    listed = (files("better_profanity") / "profanity_wordlist.txt").read_text(encoding="utf-8")
    return {
        "model-labelled names": [name.strip() for name in RUDE_NAMES.split(",")],
        "better-profanity's words": listed.splitlines(),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", action="store_true", help="print each name that was misjudged")
    options = parser.parse_args()
    for rude, error, samples in ((False, "flagged", real_names()), (True, "missed", rude_names())):
        for sample, names in samples.items():
            wrong = [name for name in names if looks_rude(name) != rude]
            print(f"{sample:26} {len(wrong):4} of {len(names):6} {error} ({len(wrong) / len(names):.2%})")
            if options.list:
                print(*wrong, sep=", ")


if __name__ == "__main__":
    main()
