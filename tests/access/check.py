"""Usage: check.py PROGRAM [TEST]... Run by scripts/check-access, which gives it a display and a bus."""

import re
import sys
import time
import unittest
from pathlib import Path

from reader import VAGUE_ROLES, Node, Reader, has_state, on_show, plain, switch_on_accessibility

PROGRAM = sys.argv.pop(1)

# 90 N push 20 kg against 50 N of friction, so v = 2 t and x = t².
CRATE = str(Path(__file__).with_name("pushed-crate.windfall"))


class AccessTest(unittest.TestCase):
    def assert_all_named(self, reader: Reader, fewest_controls: int) -> None:
        controls = [node for node in on_show(reader.application)
                    if has_state(node, "FOCUSABLE") and node.get_role_name() not in VAGUE_ROLES]
        self.assertGreaterEqual(len(controls), fewest_controls)
        self.assertEqual([node.get_role_name() for node in controls if not node.get_name()], [])
        for event in reader.events:
            if event.kind.endswith("focused"):
                self.assertTrue(event.name, event)

    def go_to_three_seconds(self, reader: Reader) -> None:
        slider = reader.tab_to("slider", "Timeline")
        self.assertEqual(slider.get_maximum_value(), 5)
        for half_seconds in range(1, 7):
            reader.press("Prior")
            reader.wait_for("the timeline to move", lambda: slider.get_current_value() == half_seconds / 2)

    def assert_table_is_right(self, table: Node) -> None:
        headers = [table.get_column_header(column).get_name() for column in range(table.get_n_columns())]
        across = next(column for column, name in enumerate(headers) if "Across" in name and "m/s" in name)
        last = table.get_n_rows() - 1
        self.assertGreaterEqual(last, 30)
        for row in (0, 1, last // 2, last):
            seconds = 3 * row / last
            cells = [plain(table.get_accessible_at(row, column).get_name()).split() for column in (0, across)]
            self.assertEqual([unit for _, unit in cells], ["s", "m/s"])
            self.assertAlmostEqual(float(cells[0][0]), seconds)
            self.assertAlmostEqual(float(cells[1][0]), 2 * seconds)

    def test_home_leads_to_a_lesson(self) -> None:
        with Reader([PROGRAM]) as reader:
            self.assert_all_named(reader, 40)
            reader.press("Return")
            reader.expect_announcement("STEP 1 OF")
            self.assert_all_named(reader, 10)

    def test_the_stage_and_the_graphs_are_described(self) -> None:
        with Reader([PROGRAM, CRATE]) as reader:
            self.assertEqual(reader.focus, reader.find("canvas", "Stage"))
            self.assertEqual(reader.find("slider", "Push").get_current_value(), 90)
            self.go_to_three_seconds(reader)
            reader.expect_description("canvas", "Crate: speeds up to the right, at 6.00 m/s.")
            reader.expect_description("chart", "rises in a straight line, from 0.00 m/s to 6.00 m/s.")
            reader.expect_description("chart", "rises more and more steeply, from 0.00 m to 9.00 m.")
            self.assert_all_named(reader, 20)

    def test_the_stage_and_each_graph_have_a_table(self) -> None:
        with Reader([PROGRAM, CRATE]) as reader:
            self.go_to_three_seconds(reader)
            for role, name in (("canvas", "Stage"), ("chart", "Graph: Velocity")):
                view = reader.tab_to(role, name)
                reader.press("ctrl+t")
                table = reader.find("table", "")
                reader.wait_for("the focus in the table", lambda: "table" in reader.focus.get_role_name())
                self.assert_table_is_right(table)
                self.assert_all_named(reader, 20)
                reader.press("Escape")
                reader.wait_for("the focus to come back", lambda: reader.focus == view)

    def test_a_run_is_told_as_it_goes_without_a_flood(self) -> None:
        with Reader([PROGRAM, CRATE]) as reader:
            reader.press("space")
            reader.expect_description("canvas", "speeds up")
            reader.expect_announcement("speeds up")
            reader.events.clear()
            start = time.monotonic()
            reader.wait_for("three more sentences", lambda: len(reader.heard("description", "canvas")) >= 3)
            seconds = time.monotonic() - start
            speeds = [float(re.findall(r"at ([0-9.]+) m/s", event.description)[0])
                      for event in reader.heard("description", "canvas")]
            self.assertEqual(speeds, sorted(set(speeds)))
            self.assertLessEqual(len(speeds), seconds / 2 + 1)
            self.assertLessEqual(len(reader.events), 8 * seconds, reader.events[:20])

    def test_a_sketch_is_drawn_by_ear(self) -> None:
        with Reader([PROGRAM, "--lesson", "second-law"]) as reader:
            reader.expect_announcement("STEP 1 OF")
            reader.press("Return")
            reader.expect_announcement("STEP 2 OF")
            self.assertEqual(reader.focus.get_role_name(), "chart")
            self.assertIn("Up and Down move the pen", reader.focus.get_description())
            self.assertNotIn("speeds up", reader.find("canvas", "Stage").get_description())
            reader.press(*["Right", "Up", "Up"] * 2)
            reader.expect_announcement("Pen at")
            reader.press("Return")
            reader.expect_announcement("Keep drawing")
            reader.press(*["Right", "Up", "Up"] * 6)
            reader.expect_description("chart", "From 0.00 s to 2.50 s the curve rises in a straight line")
            reader.press("Return")
            reader.find("push button", "Next")
            reader.press("Return")
            reader.expect_announcement("STEP 3 OF")
            reader.press("Return")
            reader.expect_announcement("Just as you predicted")
            self.assert_all_named(reader, 10)


if __name__ == "__main__":
    switch_on_accessibility()
    unittest.main(verbosity=2)
