// Starts the playground.
//
// The page has one state (state/state.js), and the address holds all of it (state/address.js).
// Changes wait their turn (state/queue.js). Each makes a new state, the server is asked about it,
// and the answers become the view (state/view.js) that every part below draws itself from.

import { startButtons } from "./board/buttons.js";
import { startEvents } from "./board/events.js";
import { startBoard } from "./board/render.js";
import { startStatus } from "./board/status.js";
import { pressToPlay, startTools } from "./board/tools.js";
import { startCalls } from "./cards/calls.js";
import { startCounts } from "./cards/counts.js";
import { startDownload } from "./cards/download.js";
import { startGames } from "./cards/games.js";
import { startMoves } from "./cards/moves.js";
import { startOpening } from "./cards/opening.js";
import { startReview } from "./cards/review.js";
import { startShare } from "./cards/share.js";
import { startSolver } from "./cards/solver.js";
import { startTabs } from "./cards/tabs.js";
import { startUpload } from "./cards/upload.js";
import { startVerdict } from "./cards/verdict.js";
import { followAddress } from "./state/address.js";
import { startExercises } from "./tour/exercises.js";
import { startTour } from "./tour/tour.js";

startBoard();
startEvents();
startTools();
startButtons();
startStatus();
startVerdict();
startCounts();
startMoves();
startSolver();
startReview();
startCalls();
startShare();
startDownload();
startTabs();
startUpload();
startGames();
startOpening();
startExercises();
startTour();
followAddress(pressToPlay);
