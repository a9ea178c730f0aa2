// Starts the playground.
//
// A change makes a new scene (scene.js), the server is asked about it (survey.js), and
// the answers become the view (session.js) that every part below draws itself from.

import { followAddress } from "./address.js";
import { startBoard } from "./board.js";
import { whileBusy } from "./busy.js";
import { startCalls } from "./calls.js";
import { startControls } from "./controls.js";
import { startCounts } from "./counts.js";
import { startGuide } from "./guide.js";
import { loadLessons } from "./lessons.js";
import { startLoader } from "./loader.js";
import { startMoves } from "./moves.js";
import { warn } from "./notice.js";
import { startPointer } from "./pointer.js";
import { startProcedure } from "./procedure.js";
import { startShare } from "./share.js";
import { startSolver } from "./solver.js";
import { startStatus } from "./status.js";
import { startTools } from "./tools.js";
import { startTour } from "./tour.js";
import { startVerdict } from "./verdict.js";

async function start() {
  startBoard();
  startPointer();
  startTools();
  startControls();
  startStatus();
  startVerdict();
  startCounts();
  startMoves();
  startSolver();
  startCalls();
  startShare();
  startGuide();
  startLoader();
  startProcedure();
  await loadLessons();
  startTour();
  await followAddress();
}

whileBusy(start().catch(warn));
