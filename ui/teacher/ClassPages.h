#pragma once

#include "app/classroom/ClassWork.h"

class QWidget;

namespace windfall::ui {

// The pages of the class view. Each copies what it shows.

/// The commonest wrong ideas, beside how answers moved and the first sketches.
QWidget* makeOverview(const app::ClassWork& work, int assignment);
QWidget* makeOverviewOfAll(const app::ClassWork& work, const std::function<void(int assignment)>& open);
QWidget* makeAnswersPage(const app::ClassWork& work, int assignment);
QWidget* makeSketchesPage(const app::ClassWork& work, int assignment);
QWidget* makeWordsPage(const app::ClassWork& work, int assignment);
QWidget* makeFilesPage(const app::ClassWork& work);

} // namespace windfall::ui
