/** The English of the screens outside class, which is loaded with them. */

import challenges from "./solo/challenges.en.json";
import profile from "./solo/profile.en.json";
import quick from "./solo/quick.en.json";
import study from "./solo/study.en.json";

export const soloEnglish = { ...quick, ...profile, ...challenges, ...study };
