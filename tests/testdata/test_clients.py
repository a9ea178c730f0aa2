"""Tests of examples/python, which must be on PYTHONPATH."""

import array
import multiprocessing
import os
import random
import runpy
import signal
import unittest
from concurrent.futures import ThreadPoolExecutor

import masks
from masks import legal_masks
from referee import Referee

is_forbidden = runpy.run_path("../examples/conformance/referee.py")["is_forbidden"]


def board_of(seed):
    chance = random.Random(seed)
    return bytes(chance.choices([0, 1, 2], [12, 5, 2], k=225))


def slow_mask(board):
    rows = [[".xo"[stone] for stone in board[y : y + 15]] for y in range(0, 225, 15)]
    return bytes(not board[i] and not is_forbidden(rows, i % 15, i // 15) for i in range(225))


BOARDS = [board_of(seed) for seed in range(20)]
MASKS = [slow_mask(board) for board in BOARDS]


def always_right(i):
    return all(legal_masks(BOARDS[i] * 3) == MASKS[i] * 3 for _ in range(100))


class Masks(unittest.TestCase):
    def test_any_number_of_boards(self):
        self.assertLess(sum(b"".join(MASKS)), b"".join(BOARDS).count(0) - 100, "there are bans")
        for times in [0, 1, 13, 1000]:
            self.assertEqual(legal_masks(b"".join(BOARDS) * times), b"".join(MASKS) * times)

    def test_any_buffer_of_bytes(self):
        spread = bytes(byte for stone in BOARDS[0] for byte in (stone, 9))
        square = memoryview(BOARDS[0]).cast("b", [1, 15, 15])
        for buffer in [array.array("b", BOARDS[0]), square, memoryview(spread)[::2]]:
            self.assertEqual(legal_masks(buffer), MASKS[0])

    def test_bad_boards(self):
        self.assertRaisesRegex(TypeError, "int8", legal_masks, array.array("i", [0] * 225))
        self.assertRaisesRegex(ValueError, "224 bytes", legal_masks, bytes(224))
        self.assertRaisesRegex(ValueError, "point 224 of board 1", legal_masks, array.array("b", [0] * 449 + [-1]))

    def test_threads(self):
        with ThreadPoolExecutor(8) as threads:
            self.assertTrue(all(threads.map(always_right, range(16))))

    def test_a_fork_while_another_thread_asks(self):
        legal_masks(BOARDS[0])
        with masks._lock:
            pool = multiprocessing.get_context("fork").Pool(4)
        with pool:
            self.assertTrue(all(pool.map_async(always_right, range(16)).get(60)))
        self.assertTrue(always_right(0))

    def test_ctrl_c_does_not_reach_the_child(self):
        legal_masks(BOARDS[0])
        self.assertNotEqual(os.getpgid(masks._child.pid), os.getpgrp())

    def test_an_interrupted_call_spoils_no_other(self):
        def interrupt(*_):
            if masks._lock.locked() and masks._child is None:
                signal.setitimer(signal.ITIMER_REAL, 0)
                raise KeyboardInterrupt

        signal.signal(signal.SIGALRM, interrupt)
        signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
        self.assertRaises(KeyboardInterrupt, legal_masks, BOARDS[1] * 50_000)
        self.assertTrue(always_right(2))


class RefereeClient(unittest.TestCase):
    def test_a_forked_process_is_refused(self):
        with Referee() as referee:
            if not (pid := os.fork()):
                with referee:
                    try:
                        referee.play((7, 7))
                    except RuntimeError:
                        pass
                    else:
                        os._exit(1)
                os._exit(0)
            self.assertEqual(os.waitpid(pid, 0)[1], 0)
            self.assertEqual(referee.play((7, 7)), ("ongoing", ""))
