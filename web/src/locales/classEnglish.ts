/** The English files that are part of the first load. */

import api from "./en/api.json";
import board from "./en/board.json";
import check from "./en/check.json";
import games from "./en/games.json";
import join from "./en/join.json";
import player from "./en/player.json";
import podium from "./en/podium.json";
import practice from "./en/practice.json";
import room from "./en/room.json";
import table from "./en/table.json";
import teacher from "./en/teacher.json";
import ui from "./en/ui.json";

export const classEnglish = { api, board, check, games, join, player, podium, practice, room, table, teacher, ui };
