#pragma once

namespace windfall::ui {

class Screen;

/// Announces the screen's title and, in a lesson, each step with its text, and each hint and reply.
void giveVoiceTo(Screen& screen);

} // namespace windfall::ui
