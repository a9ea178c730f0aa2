// Starts the playground.
//
// The page has one state, the scene (scene.js), and the address holds all of it (address.js).
// A change makes a new scene, the server is asked about it (survey.js), and the answers
// become the view (session.js) that every part below draws itself from.

import { followAddress } from "./address.js";
import { startBoard } from "./board.js";
import { startCalls } from "./calls.js";
import { startControls } from "./controls.js";
import { startCounts } from "./counts.js";
import { startDownload } from "./download.js";
import { startExercises } from "./exercises.js";
import { startGuide } from "./guide.js";
import { startLoaded } from "./loaded.js";
import { startLoader } from "./loader.js";
import { startMoves } from "./moves.js";
import { startPointer } from "./pointer.js";
import { startProcedure } from "./procedure.js";
import { startShare } from "./share.js";
import { startSolver } from "./solver.js";
import { startStatus } from "./status.js";
import { startTools } from "./tools.js";
import { startTour } from "./tour.js";
import { startVerdict } from "./verdict.js";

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
startDownload();
startGuide();
startLoader();
startLoaded();
startProcedure();
startExercises();
startTour();
followAddress();
