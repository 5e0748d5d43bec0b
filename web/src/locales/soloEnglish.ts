/** The English files of the screens outside class, which are loaded with those screens. */

import challenges from "./en/challenges.json";
import giant from "./en/giant.json";
import profile from "./en/profile.json";
import quick from "./en/quick.json";
import rating from "./en/rating.json";
import solo from "./en/solo.json";
import study from "./en/study.json";
import tour from "./en/tour.json";

export const soloEnglish = { challenges, giant, profile, quick, rating, solo, study, tour };
